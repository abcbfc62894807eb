import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { BridgeArguments } from '../daemon/arguments.ts';
import { connectToDaemon, PID_FILE } from '../daemon/socket.ts';

const LOG_FILE = 'daemon.log';
const LOG_TAIL_LENGTH = 4000;
/** The daemon's heavy work is in native code, so the optimising compiler would only add 7 MB. */
const DAEMON_FLAGS = ['--no-opt'];

/** Connects to this session's daemon, and starts it first if none is alive. */
export async function reachDaemon(options: BridgeArguments): Promise<Socket> {
  const running = await connectToDaemon();
  if (running && !options.replace) return running;
  if (running) {
    process.kill(Number(readFileSync(PID_FILE, 'utf8')), 'SIGTERM');
    await once(running.resume(), 'close');
  }

  await startDaemon(options);
  const started = await connectToDaemon();
  if (started) return started;
  const log = readFileSync(LOG_FILE, 'utf8').slice(-LOG_TAIL_LENGTH);
  throw new Error(`The bridge daemon did not start.\n${log}`);
}

/** Resolves once the new daemon listens, has lost the lock to another, or has died. */
async function startDaemon({ workDir, stateDir }: BridgeArguments): Promise<void> {
  // Loaded late: most relays find a daemon running.
  const { spawn } = await import('node:child_process');
  const script = fileURLToPath(new URL('daemon.mjs', import.meta.url));
  const log = openSync(LOG_FILE, 'a');
  const daemon = spawn(
    process.execPath,
    [...DAEMON_FLAGS, script, '--workdir', workDir, '--bridge-state-dir', stateDir],
    // It must hold none of the relay's streams: some sandboxes wait until they are all closed.
    { detached: true, stdio: ['ignore', 'ignore', log, 'ipc'] },
  );
  closeSync(log);
  await once(daemon, 'disconnect');
  daemon.unref();
}
