// The detached process that owns one session. It is why a turn outlives its host.
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import type { Post } from '../../protocol/notify.ts';
import { systemClock } from '../../wire/clock.ts';
import { OpenCodeProcess } from '../opencode/process/opencode-process.ts';
import { sweepProcesses } from '../os/process-sweep.ts';
import { hasCommandProcesses, noteRunningCommands } from '../os/running-commands.ts';
import { createLayout } from '../store/layout.ts';
import { collectAfterWork } from './collect-garbage.ts';
import { Daemon } from './daemon.ts';
import { answerHello, takeLock } from './lock.ts';
import { listenForRelays } from './relay-listener.ts';
import { readLastAttach } from '../store/last-attach.ts';

// It is started in the state directory. OpenCode reports that path with links resolved.
const stateDir = process.cwd();
// An observer's relay does not know the work directory.
const workDir = process.argv[3] || readLastAttach(stateDir, fs).workDir;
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
      hasCommandProcesses,
      exit: () => process.exit(0),
    },
    launchOpenCode: options => new OpenCodeProcess(options),
    post,
  });
  listenForRelays((stream, changedVariables) => daemon.accept(stream, changedVariables));
  // No connection is missed: taking the lock awaits nothing once the socket can be found.
  server.on('connection', socket => (daemon.isExiting ? socket.destroy() : answerHello(socket)));
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
    process.on(signal, () => void daemon.exit());
  }
  collectAfterWork(() => systemClock.now() - daemon.activeAt);
  // This tells the starter that the daemon is ready.
  if (process.connected) process.disconnect?.();
} else {
  process.exit(0);
}
