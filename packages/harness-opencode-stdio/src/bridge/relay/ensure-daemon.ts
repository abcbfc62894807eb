import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';
import { connectToDaemon, PID_FILE } from '../daemon/socket.ts';

const LOG_FILE = 'daemon.log';
const LOG_TAIL_LENGTH = 4000;

/** How long to wait for a daemon that is exiting, which first waits for all its processes to die. */
const DAEMON_EXIT_TIMEOUT_MS = 10_000;
const RETRY_MS = 50;

export interface Directories {
  stateDir: string;
  /** An observer's relay has none. The daemon then takes the last host's. */
  workDir: string | undefined;
}

/** Resolves when a daemon of this protocol holds the session. It ends an older one, and leaves a newer. */
export async function ensureDaemon(directories: Directories): Promise<void> {
  const { stateDir, workDir } = directories;
  for (const deadline = performance.now() + DAEMON_EXIT_TIMEOUT_MS; performance.now() < deadline;) {
    // The directory is created in each round, since a daemon that exits may delete it.
    if (workDir) mkdirSync(stateDir, { recursive: true, mode: 0o700 });
    process.chdir(stateDir);
    const daemon = (await connectToDaemon()) ?? (await startDaemon(directories));
    const hello = await readHello(daemon);
    const protocol = Number(/"protocol":(\d+)/.exec(hello)?.[1]);
    if (protocol === PROTOCOL_VERSION) return;
    if (protocol > PROTOCOL_VERSION) {
      // The host reads this line, and fails with an error that names both versions.
      process.stdout.write(hello);
      throw new Error('A newer daemon holds the session.');
    }
    // A turn that the older daemon was running is in its journal, and the new daemon redrives it.
    if (protocol < PROTOCOL_VERSION)
      process.kill(Number(readFileSync(PID_FILE, 'utf8')), 'SIGTERM');
    await sleep(RETRY_MS);
  }
  throw new Error('The bridge daemon keeps closing new connections, and does not exit.');
}

/** Gives `''` for a daemon that is exiting, which closes each new connection before it sends anything. */
function readHello(daemon: Socket): Promise<string> {
  return new Promise<string>(resolve => {
    daemon.once('data', chunk => resolve(chunk.toString()));
    daemon.once('error', () => resolve('')).once('close', () => resolve(''));
  }).finally(() => daemon.destroy());
}

/** Connects to the new daemon, or to the one that took the lock ahead of it. */
async function startDaemon({ workDir, stateDir }: Directories): Promise<Socket> {
  const script = fileURLToPath(new URL('daemon.mjs', import.meta.url));
  const log = openSync(LOG_FILE, 'a');
  // The daemon uses its current directory as the state directory. The argument is for those who read `ps`.
  const command = [process.execPath, script, stateDir, workDir ?? ''];
  // Some sandboxes end a command by killing all its descendants, detached ones too. So a shell starts
  // the daemon and exits at once, which leaves the daemon nobody's descendant.
  const shell = spawn('/bin/sh', ['-c', '"$@" &', 'sh', ...command], {
    detached: true,
    // The daemon must hold none of the relay's streams: some sandboxes wait until they are all closed.
    stdio: ['ignore', 'ignore', log, 'ipc'],
  });
  closeSync(log);
  // The daemon inherits the shell's IPC channel. That closes when it listens, loses the lock or dies.
  await once(shell, 'disconnect');
  const started = await connectToDaemon();
  if (started) return started;
  const tail = readFileSync(LOG_FILE, 'utf8').slice(-LOG_TAIL_LENGTH);
  throw new Error(`The bridge daemon did not start.\n${tail}`);
}
