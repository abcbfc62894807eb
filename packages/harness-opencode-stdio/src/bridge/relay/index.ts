// The process that the adapter spawns: it finds or starts the daemon and copies bytes both ways.
import { mkdirSync } from 'node:fs';
import { readArguments } from '../daemon/arguments.ts';
import { reachDaemon } from './reach-daemon.ts';
import { relay } from './relay.ts';

try {
  const options = readArguments();
  mkdirSync(options.stateDir, { recursive: true, mode: 0o700 });
  process.chdir(options.stateDir);
  relay(await reachDaemon(options));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
