// The detached process that owns one session. It is why a turn outlives its host.
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import type { Post } from '../../protocol/notify.ts';
import { systemClock } from '../../wire/clock.ts';
import { OpenCodeProcess } from '../opencode/process/opencode-process.ts';
import { sweepProcesses } from '../os/process-sweep.ts';
import { noteRunningCommands } from '../os/running-commands.ts';
import { readArguments } from './arguments.ts';
import { createLayout } from '../store/layout.ts';
import { collectAfterWork } from './collect-garbage.ts';
import { Daemon } from './daemon.ts';
import { takeLock } from './lock.ts';
import { readLastAttach } from '../store/last-attach.ts';

// The relay starts it in the state directory. OpenCode reports that path with links resolved.
const stateDir = process.cwd();
const workDir = readArguments().workDir ?? readLastAttach(stateDir, fs).workDir;
const layout = createLayout({ workDir, stateDir });
const server = createServer();

const post: Post = async request => {
  const bundle = (await import(new URL('notify.mjs', import.meta.url).href)) as { post: Post };
  return bundle.post(request);
};

if (await takeLock(server)) {
  const daemon = new Daemon({
    layout,
    system: {
      clock: systemClock,
      fs,
      sweepProcesses,
      noteRunningCommands,
      exit: () => process.exit(0),
    },
    launchOpenCode: options => new OpenCodeProcess(options),
    post,
  });
  // No connection is missed: taking the lock awaits nothing once the socket can be found.
  server.on('connection', socket => daemon.accept(socket));
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    process.on(signal, () => void daemon.exit());
  }
  collectAfterWork(() => systemClock.now() - daemon.activeAt);
  // Tells the relay to connect.
  if (process.connected) process.disconnect?.();
} else {
  process.exit(0);
}
