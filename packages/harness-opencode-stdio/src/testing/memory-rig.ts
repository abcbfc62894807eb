// The real HarnessAgent, client and daemon against each other in memory, on a fake clock.
import { HarnessAgent } from '@ai-sdk/harness/agent';
// The daemon loads these two on first use. That takes real time, during which the fake clock would run on.
import '../bridge/rules/apply-rules.ts';
import '../bridge/rules/suggest-patterns.ts';
import { rejoinSession } from '../host/session/rejoin.ts';
import { startSession } from '../host/session/start-session.ts';
import { createOpenCodeStdio } from '../opencode-stdio-harness.ts';
import { parseSettings } from '../opencode-stdio-settings.ts';
import { FakeTime } from './fake-clock.ts';
import { MemorySandbox } from './memory-sandbox.ts';
import { systemClock } from '../wire/clock.ts';

export const bash = (command, ms) => ({
  tool: 'bash',
  input: { command, ...(ms && { timeout: ms }) },
});

export const approve = ({ approvalId }, approved = true, reason) => ({
  toolApprovalContinuations: [{ type: 'tool-approval-response', approvalId, approved, reason }],
});

/** `replies` are the model's, in order, unless `model` decides each itself. */
export function createMemoryRig({
  replies = [],
  model,
  uplink,
  settings,
  agent: agentSettings,
} = {}) {
  const time = new FakeTime();
  const requests = [];
  const sandbox = new MemorySandbox({
    time,
    uplink,
    model(messages, kind) {
      requests.push(JSON.stringify(messages));
      const reply = model ? model(messages, kind) : replies.shift();
      return typeof reply === 'string' ? { text: reply } : reply;
    },
  });
  const auth = {
    ANTHROPIC_API_KEY: 'a-key-of-the-test',
    ANTHROPIC_BASE_URL: 'http://model.invalid',
  };
  const parsed = parseSettings({ auth, credentialForwarding: () => 'stand-in', ...settings });
  const hosts = [];
  let observerClock;

  /** A host process with a session: a new one, or the one that `state` was saved from. */
  const connect = state => openHost((agent, options) => agent.createSession(options), state);
  const rejoin = (state, rest) =>
    openHost((agent, options) => rejoinSession({ agent, ...options, ...rest }), state);

  async function openHost(open, state) {
    const clock = time.createClock();
    const agent = new HarnessAgent({
      harness: {
        ...createOpenCodeStdio(),
        getBootstrap: undefined,
        doStart: start => startSession(parsed, start, clock),
      },
      model: 'anthropic/claude-sonnet-4-5',
      ...agentSettings,
    });
    const host = { clock, agent };
    hosts.push(host);
    const session = (host.session = await open(agent, {
      sessionId: 'main',
      sandboxSession: sandbox.sessionFor(clock),
      ...(state && { resumeFrom: JSON.parse(JSON.stringify(state)) }),
    }));
    host.ask = (prompt, options) => watch(agent.stream({ session, prompt, ...options }));
    host.proceed = options => watch(agent.continueStream({ session, ...options }));
    return host;
  }

  return {
    time,
    sandbox,
    requests,
    hosts,
    connect,
    rejoin,
    /** The session as an observer names it. An observer keeps the system's time, so that becomes ours. */
    outside() {
      const clock = Object.assign(systemClock, (observerClock ??= time.createClock()));
      return { sandboxSession: sandbox.sessionFor(clock), sessionId: 'main' };
    },
    open: state => time.settle(connect(state)),
    /** Moves time on until the slice has ended, and gives it. */
    finish: slice => time.settle(slice.done),
  };
}

/** A slice as it is being read. */
function watch(started) {
  const parts = [];
  const of = type => parts.filter(part => part.type === type);
  const slice = {
    parts,
    of,
    get text() {
      return of('text-delta')
        .map(part => part.text)
        .join('');
    },
    get error() {
      return of('error')[0]?.error;
    },
    get approval() {
      return of('tool-approval-request')[0];
    },
    get cost() {
      return of('finish-step').reduce(
        (sum, step) => sum + (step.providerMetadata?.['opencode-stdio'].costUsd ?? 0),
        0,
      );
    },
  };
  slice.done = started.then(async result => {
    slice.result = result;
    for await (const part of result.fullStream) parts.push(part);
    return slice;
  });
  return slice;
}

/** Reads a stream in the background. `chunks` grows as they come. */
export function collect(stream) {
  const chunks = [];
  return { chunks, done: stream.pipeTo(new WritableStream({ write: it => void chunks.push(it) })) };
}
