import { memfs } from 'memfs';
import { expect, it } from 'vitest';
import { JournalIndex } from './journal-index.ts';
import { createLayout } from './layout.ts';
import { SessionStore } from './session-record.ts';

it('can follow the last 16 turns, and read any', () => {
  const store = new SessionStore(
    createLayout({ workDir: '/work', stateDir: '/state' }),
    memfs().fs,
  );
  const conversation = store.openConversation('c', { turns: [] });
  const journals = new JournalIndex(store);
  for (let turn = 1; turn <= 20; turn++)
    journals.create(`turn-${turn}`, [], conversation).append({ type: 'idle' });

  const events = [];
  journals.read('turn-1', event => events.push(event));

  expect([events, journals.open('turn-5').state.seq, journals.numberOf('turn-5')]).toEqual([
    [{ type: 'idle' }],
    1,
    5,
  ]);
  expect(() => journals.open('turn-4')).toThrow(/not among the session's last 16/);
});
