import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { HarnessV1StartOptions } from '@ai-sdk/harness';
import { shellQuote } from '@ai-sdk/harness/utils';
import { unsupported } from '../../opencode-stdio-errors.ts';
import { HARNESS_ID } from '../../version.ts';

export type Sandbox = HarnessV1StartOptions['sandboxSession'];

/** `stdin` came to the sandbox interface after the version that this is built against. */
export type SandboxProcess = Awaited<ReturnType<Sandbox['spawn']>> & {
  readonly stdin?: WritableStream<Uint8Array>;
};

/** Whether `@ai-sdk/sandbox-local` says that its sandbox does not run. Providers have no common error for that. */
export function isStoppedSandbox(error: unknown): error is Error {
  return (
    error instanceof Error &&
    error.name === 'AI_LocalSandboxError' &&
    'code' in error &&
    error.code === 'stopped'
  );
}

/** Where the bridge is in the sandbox, and how to run it. */
export interface BridgeLocation {
  stateDir: string;
  command: string;
}

export function locateBridge(options: {
  rootDir: string;
  bootstrapDir: string;
  workDir: string;
  sessionId: string;
}): BridgeLocation {
  const { rootDir, bootstrapDir, workDir, sessionId } = options;
  // OpenCode URL-decodes its session's directory, and would work in another one.
  if (/%[\da-f]{2}/i.test(workDir)) {
    throw unsupported(
      `OpenCode cannot work in ${workDir}, because the path holds a percent escape. ` +
        'Choose a `sandboxConfig.workDir`, session id or sandbox root without one.',
    );
  }
  const stateDir = locateState(rootDir, sessionId);

  const relay = `${bootstrapDir}/runtime/relay.sh`;
  const command = [
    `relay=${shellQuote(posix.join(rootDir, relay))};`,
    // Later versions of the framework bootstrap under the home directory.
    `[ -f "$relay" ] || relay="$HOME/.ai-sdk-harness/${relay}";`,
    // The relay replaces this shell, because some sandboxes' `kill` reaches only the first process.
    `exec /bin/sh "$relay" ${shellQuote(stateDir)} ${shellQuote(workDir)} ''`,
  ].join(' ');
  return { stateDir, command };
}

export function locateState(rootDir: string, sessionId: string): string {
  // A session id is any text. The hash keeps apart the ids that look alike once made safe.
  const hash = createHash('sha256').update(sessionId).digest('hex').slice(0, 16);
  const name = `${sessionId.replace(/[^\w-]/g, '_').slice(0, 40)}-${hash}`;
  return posix.join(rootDir, '.harness-state', HARNESS_ID, name);
}

/**
 * What an observer's command writes to stderr when it cannot start a relay. The command itself must not
 * contain either text, since a sandbox may quote the command in an error of its own.
 */
export const NO_SESSION = 'opencode-stdio: no session';
export const NO_BRIDGE = 'opencode-stdio: no bridge';

/** Runs the bridge of the session's last host as a relay that sends `lines`. It creates nothing. */
export function observerCommand(stateDir: string, lines: string): string {
  return [
    `state=${shellQuote(stateDir)};`,
    `lacks() { echo "opencode-stdio: no $1" >&2; exit 1; };`,
    `[ -f "$state/session.json" ] || lacks session;`,
    `[ -f "$state/runtime/relay.sh" ] || lacks bridge;`,
    `exec /bin/sh "$state/runtime/relay.sh" "$state" '' ${shellQuote(lines)}`,
  ].join(' ');
}

/** Ends when the turn's journal has another size, or prints `unchanged` after half a minute. */
export function waitForJournalCommand(
  stateDir: string,
  { turn, journalBytes }: { turn: string; journalBytes: number },
): string {
  const size = `$(wc -c < ${shellQuote(`${stateDir}/journal/${turn}.jsonl`)})`;
  return `n=0; while [ $((${size} + 0)) -eq ${journalBytes} ]; do [ $((n += 1)) -le 30 ] || { echo unchanged; break; }; sleep 1; done`;
}
