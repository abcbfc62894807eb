// The fixture holds the objects that version 1 stored for `COMMAND`, and for a rewind of it.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createDir } from '../../testing/tracked-dir.ts';

const FIXTURE = join(import.meta.dirname, '__fixtures__/snapshots-v1');
const { spans, move } = JSON.parse(readFileSync(join(FIXTURE, 'ids.json'), 'utf8'));

const START = `umask 22; printf '.env\\ndeps/\\n' > .gitignore; mkdir -p app/deps empty; echo x > app/deps/x
  echo key > app/.env; chmod 600 app/.env; echo old > a; ln -s a link`;
const COMMAND = 'umask 22; mv app web; echo new | tee a b; rm link; rmdir empty';

function openFixture(setup) {
  const dir = createDir(setup);
  cpSync(join(FIXTURE, 'objects'), join(dir.changesDir, 'objects'), { recursive: true });
  return Object.assign(dir, { spans, lastMove: move });
}

it('reads the changes in snapshots of version 1', async () => {
  const { patch, ignored } = await openFixture(`${START}; ${COMMAND}`).changes();
  expect(patch).toContain('-old\n+new');
  expect(ignored).toEqual(['app/.env', 'web/.env']);
});

it('rewinds snapshots of version 1', async () => {
  const dir = openFixture(`${START}; ${COMMAND}`);
  await dir.rewind();
  expect(dir.tree()).toEqual(createDir(START).tree());
});

it('redoes a move of version 1', async () => {
  const dir = openFixture(START);
  await dir.redo();
  expect(dir.tree()).toEqual(createDir(`${START}; ${COMMAND}`).tree());
});
