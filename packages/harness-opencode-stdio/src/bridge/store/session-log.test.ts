import { memfs } from 'memfs';
import { expect, it } from 'vitest';
import { NO_USAGE } from '../../protocol/usage.ts';
import { Journals } from './journals.ts';
import { createLayout } from './layout.ts';
import { SessionLog } from './session-log.ts';
import { statusOf } from './session-state.ts';

const layout = createLayout({ workDir: '/work', stateDir: '/state' });
const FINISH = { type: 'finish', reason: 'stop', usage: NO_USAGE, redriven: false };

function open(fs = memfs({ '/state': null }).fs) {
  const log = new SessionLog(layout, fs);
  const journals = new Journals(log, { layout, fs });
  function start(id) {
    const started = journals.create(id, [], log.state.conversation('c'));
    log.note({ type: 'turn-started', turn: id });
    return started.journal;
  }
  return { fs, log, journals, start };
}

/** Counts the bytes that `action` reads and writes. */
function traffic(fs, action) {
  const { readSync, appendFileSync } = fs;
  let bytes = 0;
  fs.readSync = (...args) => {
    const count = readSync(...args);
    bytes += count;
    return count;
  };
  fs.appendFileSync = (path, text) => ((bytes += text.length), appendFileSync(path, text));
  action();
  Object.assign(fs, { readSync, appendFileSync });
  return bytes;
}

it('reads and writes no more for the thousandth turn than for the tenth', () => {
  const { fs, log, journals, start } = open();
  const costs = Array.from({ length: 1000 }, (_, at) =>
    traffic(fs, () => {
      const id = `turn-${1000 + at}`;
      start(id).append(FINISH);
      journals.read(log.state.turn(id));
    }),
  );
  expect(costs[9]).toBeGreaterThan(0);
  expect(costs[999]).toBe(costs[9]);
});

it('opens a session without reading the journal of any turn that has ended', () => {
  const { fs, start } = open();
  start('a').append(FINISH);
  fs.rmSync(layout.journalDir, { recursive: true });
  expect(open(fs).log.state.conversation('c').turns.map(statusOf)).toEqual(['finished']);
});

it("takes a turn's end from its journal if the daemon died before it reached the log", () => {
  const { fs, start } = open();
  const journal = start('a');
  const before = fs.readFileSync(layout.logFile);
  journal.append(FINISH);
  fs.writeFileSync(layout.logFile, before);
  expect(statusOf(open(fs).log.state.turn('a'))).toBe('finished');
});

it('drops a last record that a crash has left unfinished', () => {
  const { fs, start } = open();
  start('a').append(FINISH);
  fs.appendFileSync(layout.logFile, '{"type":"head-moved","conver');
  open(fs).start('b');
  expect([...open(fs).log.state.turns.keys()]).toEqual(['a', 'b']);
});

it('names a log that is damaged', () => {
  const { fs, start } = open();
  start('a');
  fs.appendFileSync(layout.logFile, '{"type":"turn-started","turn":"b"}\n');
  expect(() => open(fs)).toThrow(/session\.jsonl is damaged .*unknown turn b/);
});

const delta = (id, text) => ({ type: 'delta', kind: 'text', id, text });

function readTexts(events) {
  const { log, journals, start } = open();
  const journal = start('a');
  for (const event of events) journal.append(event);
  return journals.read(log.state.turn('a')).events.flatMap(({ text, id }) => (id ? text : []));
}

it.each([
  ["the context's size", { type: 'context', usedTokens: 10 }],
  ['a steering message', { type: 'steer', text: 'Hurry' }],
  ['a changed file', { type: 'file-change', change: 'create', path: 'a.txt' }],
  ['another text', delta('other', 'Meanwhile')],
])('gives a text as one part although %s came in the middle of it', (_name, between) => {
  expect(readTexts([delta('t', 'One '), between, delta('t', 'two')])[0]).toBe('One two');
});

it('keeps the texts of two steps apart even if they have one id', () => {
  const stepEnd = { type: 'step-end', reason: 'error', usage: NO_USAGE };
  expect(readTexts([delta('t', 'One'), stepEnd, delta('t', 'Two')])).toEqual(['One', 'Two']);
});
