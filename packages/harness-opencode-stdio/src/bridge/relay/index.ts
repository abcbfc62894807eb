// The process that the adapter spawns: it finds or starts the daemon and copies bytes both ways.
import { readArguments } from '../daemon/arguments.ts';
import { reachDaemon } from './reach-daemon.ts';
import { relay } from './relay.ts';

try {
  const options = readArguments();
  const daemon = await reachDaemon(options);
  relay(daemon);
  if (options.observe) daemon.write(options.observe);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
