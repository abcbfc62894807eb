import { describe, expect, it } from 'vitest';
import { createDir, keptFile } from '../../testing/tracked-dir.ts';

const DATA = `printf '/data/\\n/app/deps/\\n*.db' > .gitignore; mkdir -p data app/deps
  echo rows | tee data/table app/deps/x; seq 200000 > big.db`;

async function afterCommands(setup, commands) {
  const dir = createDir(setup);
  for (const command of commands) await dir.agent(command);
  return dir;
}

describe('what was not recorded and is gone', () => {
  it.each([
    ['big.db.gz', ['gzip big.db']],
    ['rows', ['cp big.db rows; rm big.db']],
    ['backup.tgz', ['tar czf backup.tgz data', 'rm -r data']],
    ['saved/table', ['cp -a data saved; rm -r data']],
    ['web/deps/x', ['cp -r app web; rm -r app']],
    ['backup/table', ['cp -r data backup; rm -r data']],
    ['rows.txt', ['cat data/table > rows.txt', 'rm -r data']],
    ['data-old/table', ['cp -r data data-old', 'rm -r data; mkdir data']],
  ])('stays in %s after %j', async (copy, commands) => {
    const dir = await afterCommands(DATA, [...commands, 'echo agent > new']);
    const content = dir.read(copy);

    expect((await dir.rewind()).kept).toContainEqual(keptFile(copy, 'only-copy'));
    expect(dir.read(copy)).toBe(content);
    expect(dir.tree()).not.toHaveProperty('new');
  });

  it('holds back nothing that a file tool wrote', async () => {
    const dir = createDir(DATA);
    await dir.agent('echo agent > new', ['new']);
    await dir.agent('rm -r data');
    expect((await dir.rewind()).files).toEqual([{ path: 'new', change: 'delete' }]);
  });

  it('holds nothing back if the agent had made it', async () => {
    const commands = ['mkdir dist; echo x > dist/x', 'tar cf dist.tar dist; rm -r dist'];
    const dir = await afterCommands('echo dist/ > .gitignore', commands);
    await dir.rewind();
    expect(Object.keys(dir.tree())).toEqual(['.gitignore']);
  });

  it('holds back no copy while it is still there itself', async () => {
    const dir = await afterCommands(DATA, ['tar cf data.tar data; touch data/new']);
    expect((await dir.rewind()).files).toEqual([{ path: 'data.tar', change: 'delete' }]);
  });
});

describe('a file that the agent moved in from an ignored folder', () => {
  it.each(['rm table', 'echo agent > table', 'cat table > b; rm table', 'mv table b'])(
    'is there as it came after `%s`',
    async command => {
      const dir = await afterCommands(DATA, ['mv data/table table', command]);
      expect((await dir.rewind()).kept).toContainEqual(keptFile('table', 'only-copy'));
      expect(dir.read('table')).toBe('rows\n');
    },
  );

  it("stays if it was the agent's own until a user edited it", async () => {
    const dir = await afterCommands(DATA, ['echo agent > data/draft']);
    dir.user('echo mine >> data/draft');
    await dir.agent('mv data/draft a');
    await dir.rewind();
    expect(dir.read('a')).toBe('agent\nmine\n');
  });
});

it("keeps the agent's copy of a file that a conflict keeps from going back", async () => {
  const dir = await afterCommands('echo old > a', ['cp a a.bak', 'echo agent > a']);
  dir.user('echo mine >> a');

  expect((await dir.rewind('keep')).kept).toContainEqual(keptFile('a.bak', 'only-copy'));
  expect(dir.read('a.bak')).toBe('old\n');
});

it('keeps a renamed file whose old folder a conflict keeps from coming back', async () => {
  const dir = await afterCommands('mkdir d; echo old > d/a', ['mv d/a b; rmdir d; echo agent > d']);
  dir.user('echo mine >> d');

  expect((await dir.rewind('keep')).kept).toContainEqual(keptFile('b', 'only-copy'));
  expect(dir.read('b')).toBe('old\n');
});

it.each(['mv big.db file', 'mv big.db link', 'rm -r folder; mv data folder'])(
  'puts back both after `%s` has moved what is ignored onto what is not',
  async command => {
    const dir = createDir(
      `${DATA}; mkdir -m 700 folder; echo old | tee file folder/table; ln -s file link`,
    );
    const start = dir.tree();
    await dir.agent(command);
    const end = dir.tree();

    expect((await dir.rewind()).kept).toEqual([]);
    expect(dir.tree()).toEqual(start);
    await dir.redo();
    expect(dir.tree()).toEqual(end);
  },
);
