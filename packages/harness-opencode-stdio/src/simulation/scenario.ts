// What fast-check draws: the settings, what the model and the user will do, and the faults.
import * as fc from 'fast-check';
import { PRICE_PER_CALL } from '../testing/stand-in-opencode.ts';

export const IDLE_TIMEOUT_MS = 2000;
export const RECONNECT_TIMEOUT_MS = 8000;
export const STARTUP_TIMEOUT_MS = 8000;

/** The last word of a command says which of these is about it. */
export const RULES = [
  { action: 'deny', tool: 'bash', match: '* deny', reason: 'It is ruled out.' },
  { action: 'ask', tool: 'bash', match: '* ask' },
  { action: 'allow', tool: 'bash', match: '* allow' },
];

const ms = max => fc.integer({ min: 0, max });
const sometimes = arbitrary => fc.option(arbitrary, { nil: undefined, freq: 2 });
const fault = (kind, length = fc.constant(0)) => fc.record({ kind: fc.constant(kind), ms: length });

/** None of these may cost a turn anything. */
const HARMLESS = [
  fault('suspend', ms(4000)),
  fault('steer'),
  fault('compact'),
  fault('read history'),
  fault('watch'),
  fault('short outage', ms(900)),
  fault('late write', ms(900)),
  fault('frozen host', ms(20_000)),
];

const HARMFUL = [
  fault('abort'),
  fault('outage', ms(2 * RECONNECT_TIMEOUT_MS)),
  fault('hung write'),
  fault('frozen daemon', ms(10_000)),
  fault('frozen OpenCode', ms(2 * STARTUP_TIMEOUT_MS)),
  fault('dead daemon'),
  fault('dead OpenCode'),
  fault('full disk', ms(500)),
  fault('lost sandbox'),
];

const timeline = faults =>
  fc.array(fc.tuple(fc.oneof(ms(30), ms(400), ms(2500)), fc.oneof(...faults)), { maxLength: 7 });

const call = fc.record({
  // `bash` needs an approval unless a rule decides, `glob` does not, and `lookup` runs on the host.
  tool: fc.constantFrom('bash', 'bash', 'glob', 'lookup'),
  rule: fc.constantFrom('none', 'ask', 'allow', 'deny'),
  ms: fc.oneof(ms(50), ms(2500)),
  approved: fc.constantFrom(true, true, false),
  /** How long the user takes to decide, and whether the host or the sandbox goes meanwhile. */
  thinkMs: fc.oneof(ms(20), ms(2 * IDLE_TIMEOUT_MS)),
  leaves: fc.boolean(),
  losesSandbox: fc.constantFrom(false, false, true),
});

const step = fc.record({
  words: fc.integer({ min: 0, max: 3 }),
  calls: fc.array(call, { minLength: 1, maxLength: 3 }),
});

/** What the user does to the session between a turn and the next prompt. */
const interlude = fc.oneof(
  fc.constant({ kind: 'nothing' }),
  // The prompt follows after `ms`, whether or not the rewind is done by then.
  fc.record({ kind: fc.constant('rewind'), turns: fc.integer({ min: 1, max: 2 }), ms: ms(20) }),
  fc.record({ kind: fc.constant('import'), ms: ms(400) }),
  fc.record({ kind: fc.constant('rejoin'), hasState: fc.boolean(), replayFinished: fc.boolean() }),
  fc.record({ kind: fc.constant('lost sandbox'), hasState: fc.boolean() }),
);

export const scenario = fc.boolean().chain(isHarmless =>
  fc.record({
    isHarmless: fc.constant(isHarmless),
    uplink: fc.constantFrom('stdin', 'files'),
    modelTransport: fc.constantFrom('sandbox', 'sandbox', 'host'),
    hasRules: fc.boolean(),
    // A sandbox is lost only where there is a store.
    hasStore: fc.boolean(),
    caps: fc.record({
      maxSteps: sometimes(fc.integer({ min: 1, max: 5 })),
      maxCostUsd: sometimes(fc.integer({ min: 1, max: 5 }).map(calls => calls * PRICE_PER_CALL)),
      maxDurationMs: sometimes(fc.integer({ min: 500, max: 6000 })),
    }),
    turns: fc.array(fc.record({ steps: fc.array(step, { maxLength: 3 }), interlude }), {
      minLength: 1,
      maxLength: 3,
    }),
    faults: timeline(isHarmless ? HARMLESS : [...HARMLESS, ...HARMFUL, ...HARMFUL]),
  }),
);
