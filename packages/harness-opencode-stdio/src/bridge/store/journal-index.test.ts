import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { createLayout } from './layout.ts';
import { JournalIndex } from './journal-index.ts';

it('takes no more disk after 1,000 turns than after 100', () => {
  const stateDir = mkdtempSync(join(tmpdir(), 'shelf-'));
  onTestFinished(() => rmSync(stateDir, { recursive: true }));
  const record = { version: 1, host: 'host', conversations: {}, turns: [] };
  const journals = new JournalIndex(createLayout({ workDir: stateDir, stateDir }), record);
  const sizes = [];

  for (let turn = 1000; turn < 2000; turn++) {
    journals
      .create(`turn-${turn}`, [])
      .append({ type: 'delta', kind: 'text', id: 'a', text: 'Yes.' });
    const files = readdirSync(stateDir, { recursive: true }).filter(name => name.includes('.json'));
    sizes.push(files.reduce((sum, name) => sum + statSync(join(stateDir, name)).size, 0));
  }

  expect(sizes[999]).toBe(sizes[99]);
  expect(sizes[99]).toBeGreaterThan(sizes[0]);
  expect(journals.open('turn-1984').state.seq).toBe(1);
});
