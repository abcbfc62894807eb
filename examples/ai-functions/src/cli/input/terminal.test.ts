import { execFileSync } from 'node:child_process';
import { constants, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Interrupts } from '../interrupts.ts';
import { Terminal } from './terminal.ts';

/** A pipe stands for the keyboard, since what is typed has to wait in the kernel. */
function openKeyboard() {
  const directory = mkdtempSync(join(tmpdir(), 'keyboard-'));
  execFileSync('mkfifo', [join(directory, 'keys')]);
  const fd = openSync(join(directory, 'keys'), constants.O_RDWR | constants.O_NONBLOCK);
  const input = Object.assign(new Socket({ fd, writable: false }), { setRawMode: () => input });
  const terminal = new Terminal(input, new Interrupts());
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => {
    terminal.close();
    write.mockRestore();
    rmSync(directory, { recursive: true });
  });
  return { terminal, type: keys => writeSync(fd, keys), shown: () => write.mock.calls.join() };
}

it.each(['free', 'held'])(
  'takes nothing for an answer that was typed on a %s keyboard and not yet read',
  async state => {
    const { terminal, type, shown } = openKeyboard();
    if (state === 'held') terminal.hold();
    // From here the event loop runs its timers before it reads any input.
    await setImmediate();
    type('y\n');

    const answer = terminal.ask('Allow this?', new AbortController().signal);
    // A busy machine stalls the process like this.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    await expect.poll(shown).toContain('Allow this?');
    // Keys that came in one read would pass for a paste.
    await setImmediate();
    type('n\n');

    expect(await answer).toBe('n');
  },
);
