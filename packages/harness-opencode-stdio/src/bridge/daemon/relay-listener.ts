// A shell cannot use a socket, so relays connect through named pipes. A relay makes a folder of them in
// `relays/`, opens its ends, and writes to the bell, a pipe that the daemon always reads.
import { execFileSync } from 'node:child_process';
import {
  closeSync,
  constants,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { BELL } from '../../protocol/version.ts';
import { tolerate } from '../os/system-error.ts';
import { joinPipes, type OnRelay } from './relay-pipes.ts';

const RELAYS_DIR = 'relays';
/** A relay takes milliseconds to open its pipes, so an older folder is that of one that was killed. */
const ABANDONED_MS = 60_000;
const GONE = ['ENOENT', 'ENXIO', 'EPIPE'];

/** Takes relays' connections in the current directory, for as long as the process lives. */
export function listenForRelays(onRelay: OnRelay): void {
  mkdirSync(RELAYS_DIR, { recursive: true });
  // A copy of the state directory may lack the pipe, or have a plain file in its place.
  if (!statSync(BELL, { throwIfNoEntry: false })?.isFIFO()) {
    rmSync(BELL, { force: true });
    execFileSync('mkfifo', [BELL]);
  }
  const acceptAll = (): void => {
    for (const name of tolerate(GONE, () => readdirSync(RELAYS_DIR)) ?? [])
      accept(join(RELAYS_DIR, name), onRelay);
  };
  // The bell is open for writing too, so that it does not end when a relay closes it.
  const bell = new Socket({ fd: open(BELL, constants.O_RDWR), writable: false });
  bell.on('data', acceptAll);
  // A relay that has rung waits until it is accepted. One that is accepted by a daemon that then exits
  // sees its pipes close, and starts another.
  process.once('exit', () => {
    bell.destroy();
    acceptAll();
  });
  acceptAll();
}

function open(path: string, access: number): number {
  return openSync(path, access | constants.O_NONBLOCK);
}

function accept(dir: string, onRelay: OnRelay): void {
  // The relay opens this pipe last, and opening it for writing fails until it has.
  const acceptedFd = tolerate(GONE, () => open(join(dir, 'accepted'), constants.O_WRONLY));
  if (acceptedFd === undefined) {
    const madeAt = statSync(dir, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - madeAt > ABANDONED_MS) rmSync(dir, { recursive: true, force: true });
    return;
  }
  const downFd = tolerate(GONE, () => open(join(dir, 'down'), constants.O_WRONLY));
  const [upFd, greetingFd] = ['up', 'greeting'].map(name =>
    tolerate(GONE, () => open(join(dir, name), constants.O_RDONLY)),
  );
  rmSync(dir, { recursive: true, force: true });
  // This write fails if the relay has died meanwhile, and then its pipes would never report their end.
  if (downFd && upFd && greetingFd && tolerate(GONE, () => writeSync(acceptedFd, '\n'))) {
    const writer = (fd: number): Socket => new Socket({ fd, readable: false });
    const reader = (fd: number): Socket => new Socket({ fd, writable: false });
    const [accepted, down] = [writer(acceptedFd), writer(downFd)];
    joinPipes({ accepted, down, up: reader(upFd), greeting: reader(greetingFd) }, onRelay);
  } else {
    for (const fd of [acceptedFd, downFd, upFd, greetingFd]) if (fd) closeSync(fd);
  }
}
