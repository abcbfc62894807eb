import type { Socket } from 'node:net';
import { sendEnvironment } from '../daemon/relay-environment.ts';

/** Copies stdin to the daemon and the daemon to stdout, until either side is gone. */
export function relay(daemon: Socket): void {
  const exit = (): never => process.exit(0);
  // The host starts a new relay when this one exits, so a broken stream needs only a line on stderr.
  const fail = (error: Error): never => {
    console.error(`The relay lost a stream: ${error.message}`);
    process.exit(1);
  };
  for (const stream of [daemon, process.stdin, process.stdout]) stream.on('error', fail);

  sendEnvironment(daemon);
  daemon.pipe(process.stdout, { end: false });
  daemon.on('close', () => process.stdout.write('', exit));

  // While the host reads nothing, we stop reading the daemon, and would not see it close the socket.
  // An empty write fails on a closed socket, and that ends the relay.
  setInterval(() => process.stdout.writableNeedDrain && daemon.write(''), 1000);

  process.stdin.pipe(daemon, { end: false });
  // The end of stdin counts only after some data. A sandbox without stdin gives EOF at once, and its
  // host writes files instead.
  process.stdin.once('data', () => process.stdin.on('end', () => daemon.end(exit)));
}
