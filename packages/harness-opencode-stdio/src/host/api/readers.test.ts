// A turn has several readers, and each has its own way from the journal. They must tell the same story.
import { readUIMessageStream, tool } from 'ai';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { exportSession, importSession, readHistory, readStatus } from '../../index.ts';
import { abortTurn, toUIMessages, watchTurn } from '../../index.ts';
import { MapStore } from '../../testing/map-store.ts';
import { approve, bash, collect, createMemoryRig } from '../../testing/memory-rig.ts';

// Real compression takes real time, during which the fake clock would run on.
vi.mock('node:zlib', async original => {
  const zlib = await original();
  return { ...zlib, gzip: (data, done) => done(null, zlib.gzipSync(data)) };
});

const lookUp = tool({ inputSchema: z.object({}), execute: () => ({ found: 1 }) });
const task = {
  tool: 'task',
  input: { description: 'd', prompt: 'Look', subagent_type: 'general' },
};
const slow = { text: 'Wait. ', calls: [bash('long', 60_000)] };

const answer = approved => async (rig, host) => {
  const { approval } = await rig.finish(host.ask('Go'));
  await rig.finish(host.proceed(approve(approval, approved, 'Because')));
};

const meanwhile = action => async (rig, host) => {
  const slice = host.ask('Go');
  await rig.time.advance(5000);
  await rig.time.settle(action(host));
  await rig.finish(slice);
};

/** `shows` is what the last turn must hold, so that no case passes because both readers lack it. */
const CASES = {
  'a command': { replies: [{ text: 'Hi. ', calls: [bash('ls')] }, 'Done.'], shows: 'ran ls' },
  'a host tool': {
    replies: [{ calls: [{ tool: 'lookUp', input: {} }] }, 'Done.'],
    agent: { tools: { lookUp } },
    shows: 'found',
  },
  "a client's result that has a file": {
    replies: [{ calls: [{ tool: 'camera', input: {} }] }, 'Done.'],
    agent: { tools: { camera: tool({ inputSchema: z.object({}) }) } },
    async play(rig, host) {
      const [{ toolCallId, toolName }] = (await rig.finish(host.ask('Go'))).of('tool-call');
      const photo = { type: 'file', mediaType: 'image/png', data: { type: 'data', data: 'AAAA' } };
      const output = { type: 'content', value: [{ type: 'text', text: 'A photo' }, photo] };
      const toolResultContinuations = [{ type: 'tool-result', toolCallId, toolName, output }];
      await rig.finish(host.proceed({ toolResultContinuations }));
    },
    shows: '"mediaType":"image/png"',
  },
  "an MCP server's tool": {
    replies: [{ calls: [{ tool: 'github_search', input: {} }] }, 'Done.'],
    shows: 'dynamic-tool',
  },
  'a subagent': {
    replies: [{ calls: [task] }, { calls: [bash('ls')] }, 'Found.', 'Done.'],
    shows: 'parentToolCallId',
  },
  'a denial': {
    replies: [{ calls: [bash('ls')] }, 'Done.'],
    agent: { permissionMode: 'allow-reads' },
    play: answer(false),
    shows: 'output-denied',
  },
  steering: {
    replies: [slow, 'Done.'],
    play: meanwhile(({ session }) => session.experimental_steerTurn('Not red')),
    shows: 'data-steer',
  },
  'a compaction': {
    replies: ['One.', 'A summary.', 'Two.'],
    async play(rig, host) {
      await rig.finish(host.ask('First'));
      await rig.time.settle(host.session.compact());
      await rig.finish(host.ask('Second'));
    },
    shows: 'A summary.',
  },
  'an abort': { replies: [slow], play: meanwhile(abortTurn), shows: 'aborted' },
  'a cap': { replies: [slow], settings: { maxSteps: 1 }, shows: 'max-steps' },
  'a failure': {
    replies: [
      { calls: [bash('ls')] },
      { error: { name: 'UnknownError', data: { message: 'Bad' } } },
    ],
    shows: 'failed',
  },
  'a redrive': {
    replies: [slow, 'Done.'],
    async play(rig, host) {
      host.ask('Go');
      await rig.time.advance(5000);
      await rig.time.settle(host.session.detach());
      rig.sandbox.killDaemon();
      await rig.finish((await rig.time.settle(rig.rejoin())).proceed());
    },
    shows: 'redriven',
  },
};

async function played({ replies, settings, agent, play }) {
  const rig = createMemoryRig({
    replies: [...replies],
    agent,
    settings: { sessionStore: new MapStore(), ...settings },
  });
  const host = await rig.open();
  await (play ? play(rig, host) : rig.finish(host.ask('Go')));
  return rig;
}

/** Leaves out what only serves to stream a message or to run its calls. */
function outline({ parts, metadata }) {
  const shown = parts
    .filter(({ type }) => type !== 'step-start')
    .map(({ id: _id, providerExecuted: _runBy, approval, ...part }) => ({
      ...part,
      ...(approval?.approved === false && { reason: approval.reason }),
    }));
  // Only the history has the bill of a turn that did not finish.
  const costUsd = metadata.status === 'finished' ? metadata.costUsd : undefined;
  return { parts: shown, metadata: { ...metadata, costUsd } };
}

/** What each reader says of the session, without the turns' ids, which an import changes. */
async function readAll(rig) {
  const { session } = rig.hosts.at(-1);
  const turns = await rig.time.settle(readHistory({ session }));
  const { turnId: _turnId, ...status } = await rig.time.settle(readStatus({ session }));
  const { chunks, done } = collect(watchTurn(rig.outside()));
  await rig.time.settle(done);
  const stream = ReadableStream.from(chunks);
  return {
    history: turns.map(({ id: _id, ...turn }) => turn),
    status,
    loaded: outline(toUIMessages(turns).at(-1)),
    watched: outline((await Array.fromAsync(readUIMessageStream({ stream }))).at(-1)),
  };
}

describe.each(Object.entries(CASES))('a turn with %s', (_name, scenario) => {
  it('is the same message in the history as for a watcher', async () => {
    const { loaded, watched } = await readAll(await played(scenario));
    expect(JSON.stringify(watched)).toContain(scenario.shows);
    expect(loaded).toEqual(watched);
  });

  it('reads the same after an export and an import', async () => {
    const rig = await played(scenario);
    const original = await readAll(rig);
    const archive = await rig.time.settle(exportSession(rig.hosts.at(-1)));
    const fork = createMemoryRig();
    await fork.time.settle(importSession({ session: (await fork.open()).session, archive }));
    expect(await readAll(fork)).toEqual(original);
  });

  it('reads the same after a restore from the store', async () => {
    const rig = await played(scenario);
    const original = await readAll(rig);
    rig.sandbox.replace();
    await rig.time.settle(rig.rejoin(undefined, { replayFinished: false }));
    expect(await readAll(rig)).toEqual(original);
  });
});
