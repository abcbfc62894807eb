import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { BridgeArguments } from '../daemon/arguments.ts';
import { connectToDaemon, PID_FILE } from '../daemon/socket.ts';

const LOG_FILE = 'daemon.log';
const LOG_TAIL_LENGTH = 4000;
/** The daemon's heavy work is in native code, so the optimising compiler would only add 7 MB. */
const DAEMON_FLAGS = ['--no-opt', '--expose-gc'];

/** How long to wait for a daemon that is exiting, which first waits for all its processes to die. */
const DAEMON_EXIT_TIMEOUT_MS = 10_000;
const RETRY_MS = 50;

/** Connects to this session's daemon, and starts it first if none is alive. */
export async function reachDaemon(options: BridgeArguments): Promise<Socket> {
  for (const deadline = performance.now() + DAEMON_EXIT_TIMEOUT_MS; performance.now() < deadline;) {
    // The directory is created in each round, since a daemon that exits may delete it.
    if (!options.observe) mkdirSync(options.stateDir, { recursive: true, mode: 0o700 });
    process.chdir(options.stateDir);
    const daemon = await connectOrStart(options);
    if (await saysHello(daemon)) return daemon;
    await sleep(RETRY_MS);
  }
  throw new Error('The bridge daemon keeps closing new connections, and does not exit.');
}

/** A daemon that is exiting closes each new connection before it sends anything. */
function saysHello(daemon: Socket): Promise<boolean> {
  return new Promise(resolve => {
    const onError = (): void => resolve(false);
    daemon.once('error', onError).once('readable', () => {
      const hasSpoken = daemon.readableLength > 0;
      if (hasSpoken) daemon.off('error', onError);
      else daemon.destroy();
      resolve(hasSpoken);
    });
  });
}

async function connectOrStart(options: BridgeArguments): Promise<Socket> {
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
  // This import is late because most relays find a daemon running, and never need it.
  const { spawn } = await import('node:child_process');
  const script = fileURLToPath(new URL('daemon.mjs', import.meta.url));
  const log = openSync(LOG_FILE, 'a');
  const command = [
    process.execPath,
    ...DAEMON_FLAGS,
    script,
    ...(workDir ? ['--workdir', workDir] : []),
    '--bridge-state-dir',
    stateDir,
  ];
  // Some sandboxes end a command by killing all its descendants, detached ones too. So a shell starts
  // the daemon and exits at once, which leaves the daemon nobody's descendant.
  const shell = spawn('/bin/sh', ['-c', '"$@" &', 'sh', ...command], {
    detached: true,
    // The daemon must hold none of the relay's streams: some sandboxes wait until they are all closed.
    stdio: ['ignore', 'ignore', log, 'ipc'],
  });
  closeSync(log);
  // The daemon inherits the shell's IPC channel, and closes it once it listens.
  await once(shell, 'disconnect');
}
