// A shell cannot use a socket, so relays connect through named pipes. A relay makes a folder of them in
// `relays/`, opens its ends, and writes to the bell, a pipe that the daemon always reads.
import { execFileSync } from 'node:child_process';
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { messageOf } from '../../protocol/failure.ts';
import { BELL } from '../../protocol/version.ts';
import { hasCode, tolerate } from '../os/system-error.ts';
import { joinPipes, type OnRelay, type RelayPipes } from './relay-pipes.ts';

const RELAYS_DIR = 'relays';
/** Relays use this pipe among themselves, so that only one at a time starts a later daemon. */
const STARTING_PIPE = 'starting';
/** A relay takes milliseconds to open its pipes, so an older folder is that of one that was killed. */
const ABANDONED_MS = 60_000;
/** The errors of a pipe whose relay has not opened it yet, or has died. */
const NO_RELAY = ['ENOENT', 'ENXIO', 'EPIPE'];
const NO_DESCRIPTORS = ['EMFILE', 'ENFILE'];

/** Takes relays' connections in the current directory, for as long as the process lives. */
export function listenForRelays(onRelay: OnRelay): void {
  mkdirSync(RELAYS_DIR, { recursive: true });
  // A copy of the state directory may lack a pipe, or have a plain file in its place.
  const missing = [BELL, STARTING_PIPE].filter(
    name => !statSync(name, { throwIfNoEntry: false })?.isFIFO(),
  );
  for (const name of missing) rmSync(name, { force: true });
  if (missing.length > 0) execFileSync('mkfifo', missing);
  const acceptAll = (): void => {
    for (const name of tolerate(['ENOENT', ...NO_DESCRIPTORS], () => readdirSync(RELAYS_DIR)) ?? [])
      accept(join(RELAYS_DIR, name), onRelay);
  };
  // The bell is open for writing too, so that it does not end when a relay closes it.
  const bell = new Socket({ fd: open(BELL, constants.O_RDWR), writable: false });
  bell.on('data', acceptAll);
  // A relay that has rung waits until it is accepted, so an exiting daemon accepts those that are left.
  // Each then sees its pipes close, and starts another daemon.
  process.once('exit', () => {
    bell.destroy();
    acceptAll();
  });
  acceptAll();
}

function open(path: string, access: number): number {
  return openSync(path, access | constants.O_NONBLOCK);
}

/** Takes the relay whose pipes are in `dir`, if it has opened them. Deletes a folder that is abandoned. */
function accept(dir: string, onRelay: OnRelay): void {
  try {
    joinPipes(openPipes(dir), onRelay);
  } catch (error) {
    // The daemon may be running a turn, so it must outlive junk in `relays/` or a lack of descriptors.
    // A relay that is left waiting is tried again at the next ring, or replaced by its host.
    if (!hasCode(error, ...NO_RELAY)) console.error(`Cannot accept ${dir}: ${messageOf(error)}`);
    tolerate(['ENOENT', 'ENOTEMPTY', 'EACCES', 'EPERM', 'EROFS', ...NO_DESCRIPTORS], () => {
      if (Date.now() - lstatSync(dir).mtimeMs > ABANDONED_MS) rmSync(dir, { recursive: true });
    });
  }
}

function openPipes(dir: string): RelayPipes {
  const opened: number[] = [];
  function openPipe(name: keyof RelayPipes, access: number): number {
    const fd = open(join(dir, name), access);
    opened.push(fd);
    if (!fstatSync(fd).isFIFO()) throw new Error(`"${name}" is not a pipe`);
    return fd;
  }
  try {
    // The relay opens `accepted` last, and opening a pipe for writing fails until it has a reader.
    const accepted = openPipe('accepted', constants.O_WRONLY);
    const down = openPipe('down', constants.O_WRONLY);
    const up = openPipe('up', constants.O_RDONLY);
    const greeting = openPipe('greeting', constants.O_RDONLY);
    rmSync(dir, { recursive: true, force: true });
    // This write fails if the relay has died meanwhile, and then its pipes would never report their end.
    writeSync(accepted, '\n');
    return {
      accepted: new Socket({ fd: accepted, readable: false }),
      down: new Socket({ fd: down, readable: false }),
      up: new Socket({ fd: up, writable: false }),
      greeting: new Socket({ fd: greeting, writable: false }),
    };
  } catch (error) {
    for (const fd of opened) closeSync(fd);
    throw error;
  }
}
