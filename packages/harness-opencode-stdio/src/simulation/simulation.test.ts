// The real framework, client, turn reader, daemon and journal, in memory, under random interleavings.
// `SIMULATION_RUNS` sets how many scenarios are drawn, and `SIMULATION_SEED` which.
import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { PRICE_PER_CALL } from '../testing/stand-in-opencode.ts';
import { numberOf, play } from './play.ts';
import { scenario } from './scenario.ts';

vi.mock('../host/proxy/host-fetch.ts', () => ({
  hostFetch: () => Promise.resolve(new Response('a response')),
}));

// Real compression takes real time, during which the fake clock would run on.
vi.mock('node:zlib', async original => {
  const zlib = await original();
  return { ...zlib, gzip: (data, done) => done(null, zlib.gzipSync(data)) };
});

const { SIMULATION_RUNS = 500, SIMULATION_SEED = 1 } = process.env;
/** The daemon checks the time twenty times a second, and OpenCode takes a moment to stop. */
const DURATION_SLACK_MS = 200;

const repeated = items => items.filter((item, at) => items.indexOf(item) !== at);
const partsOf = (turn, type) => turn.slices.flatMap(slice => slice.of(type));
const ofTurn = number => name => name.startsWith(`${number}:`);

function expectEachPartOnce({ turns, rig }, { faults }) {
  const hasFullDisk = faults.some(([, { kind }]) => kind === 'full disk');
  for (const [number, turn] of turns.entries()) {
    if (turn.wasCutOff) continue;
    const seen = turn.slices.map(slice => slice.text).join('');
    // What a daemon could not store before it died is gone, and the turn says that it was redriven.
    const wasRedriven = partsOf(turn, 'finish-step')
      .concat(partsOf(turn, 'finish'))
      .some(part => part.providerMetadata?.['opencode-stdio']?.redriven);
    const said = rig.sandbox.said
      .filter(ofTurn(number))
      .filter(word => !(hasFullDisk && wasRedriven) || seen.includes(word))
      .join('');
    // A turn that is cut short may leave out the end of its text, and nothing else.
    const isWhole = turn.slices.at(-1).of('finish')[0]?.finishReason === 'stop';
    expect(seen).toBe(isWhole ? said : said.slice(0, seen.length));
    const results = [...partsOf(turn, 'tool-result'), ...partsOf(turn, 'tool-error')];
    expect(repeated(results.map(({ toolCallId }) => toolCallId))).toEqual([]);
  }
}

function expectOnlyWantedRuns({ turns, approved, hostRuns, rig }) {
  const { ran } = rig.sandbox;
  const turnOf = command => turns[Number.parseInt(command, 10)];
  // A turn that goes back to its last save asks again for the answers that came after that save.
  // A host tool can end, and so answer, during a pause.
  const twice = [...repeated(ran), ...repeated(hostRuns).filter(run => !turnOf(run).wasRestored)];
  expect(
    twice.filter(command => !turnOf(command).wasCutOff),
    'ran twice',
  ).toEqual([]);
  const isWanted = command =>
    !command.includes('bash') || command.endsWith(' allow') || approved.has(command);
  expect(ran.filter(command => !isWanted(command))).toEqual([]);
  for (const [number, { ranAtAbort = Infinity }] of turns.entries()) {
    expect(ran.slice(ranAtAbort).filter(ofTurn(number))).toEqual([]);
  }
}

function expectRulesKept({ turns, asked, rig }) {
  const isDecided = command => / (allow|deny)$/.test(command);
  expect([...asked].filter(isDecided), 'asked about').toEqual([]);
  expect(rig.sandbox.ran.filter(command => command.endsWith(' deny'))).toEqual([]);
  for (const turn of turns) {
    const denied = partsOf(turn, 'tool-call').filter(({ input }) =>
      input.command?.endsWith(' deny'),
    );
    const outcomes = [...partsOf(turn, 'tool-error'), ...partsOf(turn, 'tool-result')].filter(
      part => denied.some(({ toolCallId }) => toolCallId === part.toolCallId),
    );
    for (const { error, output } of outcomes)
      expect(JSON.stringify(error ?? output)).toMatch(/It is ruled out|interrupted/);
  }
}

function expectCapsKept({ turns, calls, rig }, { caps, faults }) {
  const { maxSteps = Infinity, maxCostUsd = Infinity, maxDurationMs = Infinity } = caps;
  for (const [number, { requests, wasCutOff }] of turns.entries()) {
    if (wasCutOff) continue;
    expect(requests).toBeLessThanOrEqual(maxSteps);
    expect(rig.sandbox.served.filter(ofTurn(number)).length * PRICE_PER_CALL).toBeLessThanOrEqual(
      maxCostUsd,
    );
  }
  // A daemon that is frozen can stop nothing.
  if (faults.some(([, { kind }]) => kind.startsWith('frozen'))) return;
  const overlong = command => calls.get(command).ms > maxDurationMs + DURATION_SLACK_MS;
  expect(rig.sandbox.completed.filter(overlong)).toEqual([]);
}

function expectEachTurnOnce({ turns, history, context }) {
  const listed = history.map(numberOf);
  const numbers = test => turns.flatMap((turn, number) => (test(turn) ? number : []));
  const kept = numbers(({ requests, rewound }) => requests > 0 && !rewound);
  const gone = numbers(({ rewound }) => rewound === 'yes');

  expect(listed, 'the history, in order').toEqual([...new Set(listed)].toSorted((a, b) => a - b));
  expect(listed, 'the history').toEqual(expect.arrayContaining(kept));
  expect(
    listed.filter(number => gone.includes(number)),
    'rewound turns',
  ).toEqual([]);
  expect(history.filter(({ status }) => status === 'running')).toEqual([]);
  expect(context, 'what the model is shown').toEqual(expect.arrayContaining(kept));
  expect(
    context.filter(number => !listed.includes(number)),
    'shown, but not listed',
  ).toEqual([]);
}

function expectWatchersInStep({ watchers, lostSandboxes, rig }, { isHarmless, faults }) {
  // What a full disk refuses is never shown to anyone.
  if (faults.some(([, { kind }]) => kind === 'full disk')) return;
  for (const { chunks, error } of watchers) {
    const seen = chunks.map(chunk => chunk.delta ?? '').join('');
    const said = rig.sandbox.said.filter(ofTurn(seen.split(':')[0])).join('');
    const isWhole = chunks.at(-1)?.finishReason === 'stop';
    expect(seen, "a watcher's text").toBe(isWhole ? said : said.slice(0, seen.length));
    const outputs = chunks.filter(
      chunk => chunk.type.startsWith('tool-output') && !chunk.preliminary,
    );
    expect(repeated(outputs.map(({ toolCallId }) => toolCallId))).toEqual([]);
    // A turn that is rewound while its watcher reconnects is gone for that watcher too.
    const mayFail = !isHarmless || lostSandboxes > 0 || /no turn/.test(error?.message);
    expect(mayFail ? undefined : error, "a watcher's error").toBeUndefined();
  }
}

function expectNoHarm({ turns, history, lostSandboxes, rig }, drawn) {
  const slices = turns.flatMap(turn => turn.slices);
  expect(slices.flatMap(slice => slice.error ?? [])).toEqual([]);
  const did = kind => drawn.turns.some(({ interlude }) => interlude.kind === kind);
  const served = rig.sandbox.served.length * PRICE_PER_CALL;
  // A rewind takes its turns' cost out of the history.
  if (did('rewind')) return;
  // A compaction that ends after the last save is lost with the sandbox.
  if (lostSandboxes > 0 && drawn.faults.some(([, { kind }]) => kind === 'compact')) return;
  expect(
    history.reduce((sum, turn) => sum + turn.costUsd, 0),
    "the history's cost",
  ).toBe(served);
  // A compaction just before an export is billed in the archive, and in no stream.
  if (did('import')) return;
  if (turns.some(({ wasCutOff }) => wasCutOff)) return;
  expect(
    slices.reduce((sum, slice) => sum + slice.cost, 0),
    "the streams' cost",
  ).toBe(served);
}

async function expectCleanEnd({ turns, store, rig }) {
  expect(turns.at(-1).slices.at(-1).error).toBeUndefined();
  await rig.time.advance(5000);
  expect(rig.hosts.map(({ clock }) => clock.timerCount())).toEqual(rig.hosts.map(() => 0));
  expect(rig.sandbox.daemon).toBeUndefined();
  expect([...store.values.keys()], 'left in the store').toEqual([]);
}

it('keeps its promises under any interleaving of work and faults', async () => {
  const property = fc.asyncProperty(scenario, async drawn => {
    // It throws if any call fails to settle.
    const run = await play(drawn);
    expectEachPartOnce(run, drawn);
    expectEachTurnOnce(run);
    expectWatchersInStep(run, drawn);
    expectOnlyWantedRuns(run);
    expectRulesKept(run);
    expectCapsKept(run, drawn);
    if (drawn.isHarmless) expectNoHarm(run, drawn);
    await expectCleanEnd(run);
    expect(run.turns).toHaveLength(drawn.turns.length + 1);
  });
  await fc.assert(property, { numRuns: Number(SIMULATION_RUNS), seed: Number(SIMULATION_SEED) });
});

it("keeps a host tool's result through an outage that outlasts its slice", async () => {
  const call = (tool, ms) => ({ tool, ms, approved: true, thinkMs: 0 });
  const steps = [{ words: 0, calls: [call('lookup', 1), call('bash', 0)] }];
  // The outage must begin between the pause and the tool's result, so several moments are tried.
  for (let at = 58; at < 66; at++) {
    const { hostRuns } = await play({
      uplink: 'stdin',
      modelTransport: 'sandbox',
      turns: [{ steps, interlude: { kind: 'nothing' } }],
      faults: [
        [at, { kind: 'dead OpenCode', ms: 0 }],
        [0, { kind: 'outage', ms: 7961 }],
      ],
    });
    expect(repeated(hostRuns), `after ${at} ms`).toEqual([]);
  }
});
