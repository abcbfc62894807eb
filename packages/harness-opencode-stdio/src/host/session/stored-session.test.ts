import { expect, it } from 'vitest';
import { FakeTime } from '../../testing/fake-clock.ts';
import { MapStore } from '../../testing/map-store.ts';
import { StoredSession } from './stored-session.ts';

const open = (store, sessionId) =>
  new StoredSession(store, sessionId, new FakeTime().createClock());

async function append(stored, save, text, head) {
  head ??= await stored.readHead();
  const readPage = () => Promise.resolve(Buffer.from(text));
  await stored.append(head, { save, conversation: 'c', pages: 1, isWhole: !head, readPage });
}

async function readAll(stored) {
  const pages = await Array.fromAsync(stored.readPages(await stored.readHead()));
  return pages.map(({ bytes }) => bytes.toString()).reverse();
}

it('keeps to keys of its own, whatever the session id and the bytes from the sandbox are', async () => {
  const store = new MapStore();
  const touched = new Set();
  store.before = async (_method, key) => void touched.add(key);
  const stored = open(store, '../ 작업/head');
  const page = '{"previous":"../other/head"}\nrest';

  await append(stored, 'one', page);
  await append(stored, 'two', page);
  expect(await readAll(stored)).toEqual([page, page]);
  await stored.delete();

  const names = [...touched].map(key => key.replace(/^opencode-stdio\/[\da-f]{32}\//, ''));
  expect(names.sort()).toEqual(['head', 'loose', 'one-0', 'two-0']);
});

it('holds one whole session after two hosts have saved from the same state', async () => {
  const stored = open(new MapStore(), 'main');
  await append(stored, 'one', 'first');
  const head = await stored.readHead();

  await Promise.all([append(stored, 'a', 'by a', head), append(stored, 'b', 'by b', head)]);

  expect(await readAll(stored)).toEqual(['first', expect.stringMatching(/^by [ab]$/)]);
});

it.each([0, 1, 2, 3])('finishes a deletion that was cut off after %i keys', async allowed => {
  const store = new MapStore();
  const stored = open(store, 'main');
  for (const save of ['one', 'two']) await append(stored, save, 'page');
  let deletions = 0;
  store.before = async method => {
    if (method === 'delete' && deletions++ === allowed) throw new Error('It is down.');
  };
  await expect(stored.delete()).rejects.toThrow('It is down.');

  await stored.delete();

  expect([...store.values.keys()]).toEqual([]);
});
