import { join } from 'node:path';
import { memfs } from 'memfs';
import { expect, it } from 'vitest';
import { createLayout } from './layout.ts';
import { JournalIndex } from './journal-index.ts';
import { SessionStore } from './session-record.ts';

it('takes no more disk after 1,000 turns than after 100', () => {
  const [{ fs }, stateDir] = [memfs(), '/state'];
  const store = new SessionStore(createLayout({ workDir: '/work', stateDir }), fs);
  const journals = new JournalIndex(store);
  const sizes = [];

  for (let turn = 1000; turn < 2000; turn++) {
    journals
      .create(`turn-${turn}`, [])
      .append({ type: 'delta', kind: 'text', id: 'a', text: 'Yes.' });
    const files = fs
      .readdirSync(stateDir, { recursive: true })
      .filter(name => name.includes('.json'));
    sizes.push(files.reduce((sum, name) => sum + fs.statSync(join(stateDir, name)).size, 0));
  }

  // The count of dropped turns has gained a digit.
  expect(sizes[999]).toBe(sizes[99] + 1);
  expect(sizes[99]).toBeGreaterThan(sizes[0]);
  expect(journals.open('turn-1984').state.seq).toBe(1);
});
