import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createDir, keptFile } from '../../testing/tracked-dir.ts';

const DATA = `printf '/data/\\n/app/deps/\\n*.db' > .gitignore; mkdir -p data/deep app/deps ../out
  echo rows | tee data/table data/deep/x app/deps/x; seq 200000 > big.db; echo old > old
  echo notes | tee ../out/notes '../out/my notes'; tar cf ../out.tar -C .. out`;

/** A script hides from the tracker what it works on. */
const script = text => [`echo '${Buffer.from(text).toString('base64')}' | base64 -d | sh`];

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
    ['saved', ['cp data/table saved', 'rm -r data/*']],
    ['saved', script('cat data/table > saved; rm data/table')],
    ['saved', ['cp data/deep/x saved; rm data/deep/x']],
    ['saved', ['cat data/deep/* > saved', 'rm data/deep/*']],
    ['saved', ['cd data/deep && gzip < x > ../../saved', ': > data/deep/x']],
    ['x.bak', ['cp data/deep/x x.bak; echo agent > data/deep/x']],
    ['dump', ['wc big.db > dump', 'rm big.db']],
    ['notes', ['cp ../out/notes . && rm ../out/notes']],
    ['my notes', ['cp "../out/my notes" .', 'rm -r ../out']],
    ['my notes', ['cp ../out/my\\ notes .', 'rm -r ../out']],
    ['out/notes', ['cp -r ../out . && rm -r ../out']],
    ['notes', ['cp ../out/* . && rm ../out/*']],
    ['notes', ['cd ../out && cp notes ../work/ && rm notes']],
    ['backup.tgz', ['tar czf backup.tgz -C ../out .', 'rm ../out/*']],
    ['saved/notes', ['cp -r ../out saved && rm -r ../out && mkdir ../out']],
    ['saved', [...script('gzip < data/deep/x > saved'), 'rm -r data/deep']],
    ['saved', [...script('cat ../out/notes > saved'), 'rm ../out/notes']],
    ['saved', ['at=deep; cat < data/$at/x > saved; rm -r data']],
    ['saved', ['cp ../out/notes saved && sh ../out/notes || rm ../out/notes']],
    ['saved', ['tar czf saved -P -T - <<E\n../out/notes\nE\nrm ../out/notes']],
    ['saved', ["sed -i -e '/rows/{w saved' -e 'd}' data/deep/x"]],
    ['saved', ['ls ../out/notes > list; xargs cat < list > saved; xargs rm < list']],
    ['saved', ['{ echo; tail data/deep/x; } > saved; : > data/deep/x']],
    // This is all that a move from another file system does.
    ['notes', script('cp -p ../out/notes .; rm ../out/notes')],
    ['out/notes', script('cp -a ../out .; rm -r ../out')],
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

  it('holds nothing back if it was an empty folder', async () => {
    const commands = [...script('echo agent > new'), 'rm -r ./dist/'];
    const dir = await afterCommands('echo dist/ > .gitignore; mkdir dist', commands);
    expect((await dir.rewind()).files).toEqual([{ path: 'new', change: 'delete' }]);
  });

  it('holds nothing back if the agent had made it', async () => {
    const commands = ['mkdir dist; echo x > dist/x', 'tar cf dist.tar dist; rm -r dist'];
    const dir = await afterCommands('echo dist/ > .gitignore', commands);
    await dir.rewind();
    expect(Object.keys(dir.tree())).toEqual(['.gitignore']);
  });

  it.each([
    ['cp data/deep/x old', 'rm data/deep/x'],
    ['cp ../out/notes old; rm ../out/notes'],
    script('cp -p ../out/notes old; rm ../out/notes'),
    ['cp -r data/. .; rm -r data'],
    ['cp -r data/. .', 'rm -r data'],
    ['cp data/* . || true', 'rm data/old'],
    ['cp -r ../out/. .; rm -r ../out'],
    ['tar c -C data . | tar xm', 'rm -r data'],
    ['cd app; cp -r deps/. ..', 'rm -r app'],
    ['gzip < big.db > old; rm big.db'],
    ['gzip < data/table > old', 'echo a longer text > data/table'],
    ['cat data/table >> old; rm data/table'],
    ['cat ../out/* >> old', 'rm ../out/*'],
    script('cat data/old > old; rm -r data'),
    [...script('gzip < data/old > old'), 'rm -r data'],
    [...script('cat data/old >> old'), 'rm -r data'],
    ['cat data/*/* >> old && rm data/*/*'],
    ['find data -name x -exec cat {} + >> old', 'find data -name x -delete'],
    ['for at in deep; do cat data/$at/x >> old; done', ': > data/deep/x'],
    [...script('gzip < data/deep/x > old'), 'rm -r data/deep'],
  ])('is a conflict if it has overwritten a file, as after %j', async (...commands) => {
    const others = 'echo the only one of these | tee data/old ../out/old app/deps/old';
    const dir = await afterCommands(`${DATA}; seq 50 > old; ${others}`, commands);
    const content = dir.read('old');

    await expect(dir.rewind()).rejects.toThrow(/because old may be the last cop/);
    expect((await dir.rewind('keep')).kept).toContainEqual(keptFile('old', 'only-copy'));
    expect(dir.read('old')).toBe(content);
  });

  it("is reported as someone else's edit if a user has added to it since", async () => {
    const dir = await afterCommands(DATA, ['cp data/table old; rm -r data']);
    dir.user('echo mine >> old');
    await expect(dir.rewind()).rejects.toThrow('someone else has since changed old.');
  });

  it('is a conflict even if a file tool once wrote the file that it has overwritten', async () => {
    const dir = createDir(`${DATA}; echo rows > app/deps/old`);
    await dir.agent('echo agent > old', ['old']);
    await dir.agent('cd app; cp -r deps/. ..');
    await dir.agent('rm -r app');
    await expect(dir.rewind()).rejects.toThrow('last cop');
  });

  it.each([
    ['echo agent > old; echo agent > new; rm -r data'],
    ['mkdir -p src && printf "a; b" > src/new && sed -i s/1/x/g old', 'rm -rf ./data/'],
    ["cat > old <<'EOF'\nall new\nEOF", 'rm -r data ../out'],
    [`rm -rf ./data/ && ${script('mkdir data; sed -i s/7/x/ old')}`],
    [`ls data/ && ${script('touch data/new; sed -i s/7/x/ old')}`],
    [`tail ../out/notes; ${script('echo more >> ../out/notes; sed -i s/7/x/ old')}`],
    [...script('tac old > a; mv a old'), 'rm -r data'],
    ['cp .gitignore old', 'rm -r data'],
  ])('does not keep an edit from being undone after %j', async (...commands) => {
    const dir = createDir(`${DATA}; seq 50 > old`);
    const listRecorded = () =>
      Object.entries(dir.tree()).filter(([path]) => !path.startsWith('data'));
    const start = listRecorded();
    for (const command of commands) await dir.agent(command);
    await dir.rewind();
    expect(listRecorded()).toEqual(start);
  });

  it('stays if a user has removed its original since', async () => {
    const dir = await afterCommands(DATA, ['cp data/deep/x saved']);
    dir.user('rm data/deep/x');
    expect((await dir.rewind()).kept).toEqual([keptFile('saved', 'only-copy')]);
  });
});

describe('what builds and installs write', () => {
  const PROJECT = `printf 'dist/\\nnode_modules/\\n' > .gitignore; mkdir -p dist node_modules/.vite
    echo : | tee dist/main node_modules/.vite/a; seq 50 > old; seq 100 | tee ../log; echo : > ../fix`;
  const [BUILD] = script('rm -r dist; mkdir dist; echo : $$ > dist/main');
  const [FORMAT] = script('sed -i s/7/x/ old');
  const [GENERATE] = script('echo all new | tee old new');

  it.each([
    [`${GENERATE} && ${BUILD} && sh dist/main && ls dist/`],
    [`${FORMAT} && ${BUILD} && cat dist/main`],
    [GENERATE, BUILD],
    [GENERATE, 'rm -rf node_modules/.vite ./dist/'],
    [`rm -rf node_modules && ${GENERATE}`],
    [`cp old ../old.bak && ${FORMAT}`, BUILD],
    ["cat >> old <<'EOF'\nRun dist/main\nEOF", BUILD],
    [`${GENERATE} > ../log 2>&1; tail ../log`],
    [`${GENERATE} | tee ../log`],
    [`${GENERATE}; tail ../log`, 'echo more >> ../log'],
    [GENERATE, 'echo a > ../t1.txt', 'rm -f ../t*.txt'],
    ['cp old new', FORMAT, BUILD],
    [`${GENERATE}; sh ../fix && rm ../fix`],
  ])('holds back nothing after %j', async (...commands) => {
    const dir = await afterCommands(PROJECT, commands);
    expect((await dir.rewind()).files).toContainEqual({ path: 'old', change: 'modify' });
    expect(dir.tree()).not.toHaveProperty('new');
  });

  it.each([
    ['app/dist', ['cd app && cp dist/a ../saved && rm -r dist']],
    ['app/dist', ['tar czf saved app', 'rm -r app']],
    ['bin', ['cat ./bin/a > saved', 'rm -r bin']],
    ['build/data', [...script('cat build/data/a > saved'), 'rm -r build/data']],
  ])('is not taken for what %s held, after %j', async (folder, commands) => {
    const setup = `echo /${folder} > .gitignore; mkdir -p ${folder}; echo rows > ${folder}/a`;
    const dir = await afterCommands(setup, commands);
    expect((await dir.rewind()).kept).toContainEqual(keptFile('saved', 'only-copy'));
  });

  it('stays in the copy that a command has made of it by name', async () => {
    const dir = await afterCommands(PROJECT, ['cp -r dist site; cp dist/main old', 'rm -r dist']);
    expect((await dir.rewind('keep')).kept).toEqual(
      expect.arrayContaining([keptFile('site/main', 'only-copy'), keptFile('old', 'only-copy')]),
    );
  });
});

it.each([
  [['tar cf data.tar data']],
  [['cp data/deep/x x; cp -a ../out .']],
  [['tar xf ../out.tar']],
  [['tar xf ../out.tar && mv out vendor']],
  [['gzip old']],
  [['echo build data > new', 'touch data/new']],
  [['echo agent > new', 'rm data/table']],
  [['echo a > ../draft', 'echo b >> ../draft', 'cp ../draft old; rm ../draft']],
  [['echo a > ../draft', 'echo b >> ../draft', 'mv ../draft old']],
  [script('cp -p old copy')],
  [['echo agent > new; touch data/new']],
  [['echo agent | tee new >> ../out/notes; echo agent > old']],
  [['echo agent > ../draft', 'cp -p ../draft a; rm ../draft']],
  [
    [
      'mkdir ../app; echo agent > ../app/a',
      'echo agent > ../app/b',
      'cp -r ../app b; rm -r ../app',
    ],
  ],
])('holds back nothing after %j, which has lost no original', async commands => {
  const dir = createDir(DATA);
  const paths = () => Object.keys(dir.tree()).filter(path => !path.startsWith('data/'));
  const start = paths();
  for (const command of commands) await dir.agent(command);
  await dir.rewind();
  expect(paths()).toEqual(start);
  expect(dir.read('old')).toBe('old\n');
});

it('keeps the copy, however a command has copied what was not recorded and then lost it', () => {
  const scenario = fc.record({
    source: fc.constantFrom('data/table', 'data/deep/x', 'big.db', '../out/notes'),
    copy: fc.constantFrom('cp @', 'cp -p @', 'cat @ >', 'cat @ >>', 'gzip < @ >', 'wc "@" >'),
    target: fc.constantFrom('saved', 'old'),
    loss: fc.constantFrom('rm @', ': > @', 'sed -i s/./x/ @', 'mv @ ../gone'),
    glue: fc.constantFrom('; ', ' && ', '\n\n'),
  });
  const property = fc.asyncProperty(scenario, async ({ source, copy, target, loss, glue }) => {
    const commands = `${copy} ${target}${glue}${loss}`.replaceAll('@', source).split('\n\n');
    const dir = await afterCommands(DATA, commands);
    const content = dir.read(target);
    await dir.rewind(target === 'old' ? 'keep' : 'overwrite');
    expect(dir.read(target)).toBe(content);
  });
  return fc.assert(property, { numRuns: 40, seed: 1, endOnFailure: true });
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
