// `git init` in an existing repository tests whether modes work. It reads the mode of `.git/config` itself,
// which for a link is 0777, and sets a changed one on the file behind the link. So it leaves that file
// writable by everyone, and concludes `filemode = false`. This takes both back.
import {
  closeSync,
  constants,
  fchmodSync,
  ftruncateSync,
  lstatSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { readPlainFile } from './checkouts.ts';

const MODE_AFTER_TEST = 0o677;

const noteOf = (moved: string): string => `${moved}.mode`;

/** Call it before the link to `moved` is in place. */
export function noteMode(moved: string): void {
  forgetMode(moved);
  writeFileSync(noteOf(moved), lstatSync(moved).mode.toString(8), { flag: 'wx' });
}

export function forgetMode(moved: string): void {
  rmSync(noteOf(moved), { force: true });
}

/** `path` is `moved`, or a copy of it that an editor has saved. */
export function repairMode(moved: string, path: string = moved): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || (stats.mode & 0o777) !== MODE_AFTER_TEST) return;
  const file = openSync(path, constants.O_RDWR | constants.O_NOFOLLOW);
  try {
    fchmodSync(file, Number.parseInt(readPlainFile(noteOf(moved)), 8) & 0o777 || 0o600);
    // The odd mode has stuck, so modes work here, and a true test would have said so.
    const text = readFileSync(file, 'latin1').replace(
      '\tfilemode = false\n',
      '\tfilemode = true\n',
    );
    ftruncateSync(file, writeSync(file, text, 0, 'latin1'));
  } finally {
    closeSync(file);
  }
}
