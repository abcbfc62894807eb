// An observer reads a session without attaching to it. It has one request for each connection, and
// puts that on the relay's command line, so it needs neither stdin nor files.
import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import type { BridgeFrame, FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { fromFailure, OpenCodeStdioStateError } from '../../opencode-stdio-errors.ts';
import type { Reply } from '../../protocol/history.ts';
import { endsTurn } from '../../protocol/turn-event.ts';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';
import { sleep, type Clock } from '../../wire/clock.ts';
import { defer, unlessAborted } from '../../wire/deferred.ts';
import { sealLine } from '../../wire/line.ts';
import type { Request } from './outbox.ts';
import { ReconnectPolicy } from './reconnect-policy.ts';
import { RelayProcess } from './relay-process.ts';
import { NO_BRIDGE, NO_SESSION, observerCommand, type Sandbox } from './sandbox.ts';
import { serializeFrame } from './serialize.ts';

const HELLO_TIMEOUT_MS = 15_000;

export interface ObserverOptions {
  sandbox: Sandbox;
  stateDir: string;
  /** Left out for the session's newest conversation. */
  conversation?: string;
  clock: Clock;
  reconnectTimeoutMs: number;
}

/** Asks the daemon one question. It is asked again after a fault, so it must be safe to repeat. */
export function askAsObserver(
  observer: ObserverOptions,
  command: Request,
  signal: AbortSignal | undefined,
): Promise<Reply | undefined> {
  return observe(observer, {
    request: () => ({ ...command, id: randomUUID() }),
    signal,
    onFrame(frame, finish: (reply: Reply | undefined) => void) {
      if (frame.type !== 'ack') return;
      if (frame.failure) throw fromFailure(frame.failure);
      finish(frame.reply);
    },
  });
}

/** Connects as often as it takes until `onFrame` calls `finish` or throws. */
export async function observe<Result>(
  { sandbox, stateDir, conversation, clock, reconnectTimeoutMs }: ObserverOptions,
  options: {
    /** Called for each connection. */
    request: () => FrameOf<'watch'> | (Request & { id: string });
    onFrame: (frame: BridgeFrame, finish: (result: Result) => void) => void;
    signal: AbortSignal | undefined;
  },
): Promise<Result> {
  const { request, onFrame, signal } = options;
  signal?.throwIfAborted();
  const outcome = defer<Result>();
  const over = new AbortController();
  const finish = (result: Result): void => (outcome.resolve(result), over.abort());
  const fail = (error: unknown): void => (outcome.reject(error), over.abort());
  const result = Promise.allSettled([outcome.promise]);
  const listener = signal && addAbortListener(signal, () => fail(signal.reason));
  let isGreeted = false;
  let isWatching = false;
  let isAnswered = false;
  const policy = new ReconnectPolicy({
    clock,
    timeoutMs: reconnectTimeoutMs,
    isNew: false,
    isAttached: () => isGreeted,
    onGiveUp: fail,
  });

  function receive(frame: BridgeFrame): void {
    if (over.signal.aborted) return;
    isGreeted = true;
    if (frame.type === 'hello' && frame.protocol !== PROTOCOL_VERSION) throw otherVersionError();
    if (frame.type === 'refused') throw fromFailure(frame.failure);
    // Being connected is not progress, since each connection may be cut inside the same long event.
    isWatching ||= frame.type === 'watching';
    if (isWatching && (frame.type === 'event' || frame.type === 'heartbeat')) policy.reset();
    isAnswered = isLast(frame);
    onFrame(frame, finish);
  }

  try {
    for (let hasAnswered = false; !over.signal.aborted;) {
      const lines = [{ type: 'observe', conversation } as const, request()].map((frame, at) =>
        sealLine('bridge', at + 1, `"frame":${serializeFrame(frame, 'The request')}`),
      );
      const relay = new RelayProcess({
        sandbox,
        clock,
        reconnectTimeoutMs,
        bridge: { stateDir, command: observerCommand(stateDir, lines.join('')) },
        stdin: 'skip',
        helloTimeoutMs: HELLO_TIMEOUT_MS,
        // An observer has no `onLog`. A fault that lasts reaches its caller as the error's last fault.
        report: () => undefined,
        onFrame(frame) {
          try {
            receive(frame);
          } catch (error) {
            fail(error);
          }
        },
      });
      const ending = await unlessAborted(relay.ended, over.signal);
      await relay.close({ endsByItself: isAnswered });
      if (!ending) break;
      if (ending.reason.includes(NO_SESSION)) throw noSessionError(stateDir);
      if (ending.reason.includes(NO_BRIDGE)) throw otherVersionError();
      hasAnswered ||= isGreeted;
      isGreeted = false;
      const delay = policy.afterFault(ending, { hasAnswered, wasHealthy: false });
      await sleep(delay ?? 0, clock, over.signal);
    }
    await result;
    return await outcome.promise;
  } finally {
    policy.reset();
    listener?.[Symbol.dispose]();
  }
}

/** After such a frame the daemon closes the connection, so the relay ends by itself. */
function isLast(frame: BridgeFrame): boolean {
  if (frame.type === 'event') return endsTurn(frame.event);
  return frame.type === 'ack' || frame.type === 'caught-up';
}

function noSessionError(stateDir: string): Error {
  return new OpenCodeStdioStateError({
    message: `The sandbox has no session with this id: ${stateDir} is missing. Check \`sessionId\` and the sandbox, or start the session first.`,
  });
}

function otherVersionError(): Error {
  return new OpenCodeStdioStateError({
    message:
      'Another version of the adapter opened this session last, so it cannot be read from outside. ' +
      'Open it once with this version, through `rejoinSession` or `createSession`.',
  });
}
