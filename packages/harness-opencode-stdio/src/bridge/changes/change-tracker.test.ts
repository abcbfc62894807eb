import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createDir, gitApply, keptFile, sh } from '../../testing/tracked-dir.ts';
import { ObjectStore } from './objects.ts';

const isRoot = process.getuid() === 0;
const COMMIT = 'git add -A; git commit -qm';

const diskUse = dir => Number(sh(dir.changesDir, 'du -sk . | cut -f1')) * 1024;

describe('whose work a change is', () => {
  it('leaves out and keeps what a user does between two tools', async () => {
    const dir = createDir('echo old > theirs');
    await dir.agent('echo agent > a');
    dir.user('echo mine >> theirs; echo mine > notes');
    await dir.agent('echo agent > b');

    expect((await dir.changes()).files.map(({ path }) => path)).toEqual(['a', 'b']);
    await dir.rewind();
    expect(Object.keys(dir.tree())).toEqual(['notes', 'theirs']);
    expect(dir.read('theirs')).toBe('old\nmine\n');
  });

  it("leaves a user's lines out of the patch of a file that both have changed", async () => {
    const dir = createDir('echo start > a');
    await dir.agent('echo first >> a');
    dir.user('echo mine >> a');
    await dir.agent('echo second >> a');

    expect((await dir.changes()).patch).toMatch(/@@\n start\n\+first\n mine\n\+second\n$/);
  });

  it("shows the agent's work alone after a user has switched branches", async () => {
    const dir = createDir(`git init -qb main; seq 20 > a; ${COMMIT} start
      git switch -qc other; echo other > b; sed -i s/^10$/ten/ a; ${COMMIT} other; git switch -q main`);
    await dir.agent('sed -i s/^1$/one/ a');
    dir.user('git stash -q; git switch -q other; git stash pop -q');
    await dir.agent('sed -i s/^20$/twenty/ a');

    const { files, patch } = await dir.changes();
    expect(files).toEqual([{ path: 'a', change: 'modify' }]);
    expect(patch.match(/^[+-]\w+$/gm)).toEqual(['-1', '+one', '-20', '+twenty']);
  });

  it("leaves out another branch's file, though the agent once created one of that name", async () => {
    const dir = createDir();
    await dir.agent('echo agent > a');
    dir.user('seq 20 > a');
    await dir.agent('echo more >> a');

    expect((await dir.changes()).patch.match(/^[+-]\w+$/gm)).toEqual(['+more']);
  });

  it('still shows as created a file that a user has only touched up', async () => {
    const dir = createDir();
    await dir.agent('seq 20 > a');
    dir.user('sed -i s/^10$/ten/ a');
    await dir.agent('echo more >> a');

    expect((await dir.changes()).files).toEqual([{ path: 'a', change: 'create' }]);
  });

  it('records calls that overlap until the last of them ends', async () => {
    const dir = createDir("echo 'out/' > .gitignore; mkdir out; echo old > out/x");
    await dir.recorder.enter('command', { files: [] });
    dir.user('echo agent > early');
    await dir.recorder.enter('write', { files: [join(dir.workDir, 'out/x')] });
    dir.user('echo agent > out/x');
    await dir.recorder.leave('write');
    dir.user('echo agent > late');
    await dir.recorder.leave('command');

    expect((await dir.changes()).files.map(({ path }) => path)).toEqual(['early', 'late', 'out/x']);
  });

  it('takes nothing for certain from a tool whose daemon died', async () => {
    const dir = createDir();
    await dir.recorder.enter('call', { files: [] });
    dir.user('echo agent > a; echo mine > notes');
    dir.restart();

    await expect(dir.rewind()).rejects.toThrow(/may have since changed a, notes\./);
  });
});

describe('ignored files', () => {
  it.each(['/app/.env', '.env'])('go back with their folder under the rule %s', async rule => {
    const dir =
      createDir(`printf '${rule}\\n/app/deps/' > .gitignore; mkdir -p app/deps; echo SECRET > app/.env
      echo SECRET > app/deps/x; echo code > app/main; git init -q app/lib`);
    const start = dir.tree();
    await dir.agent('mv app web');
    await dir.agent('echo more >> web/main');

    expect((await dir.changes()).patch).not.toContain('SECRET');
    expect((await dir.rewind()).kept).toEqual([]);
    expect(dir.tree()).toEqual(start);
  });

  it.each([': > .gitignore', 'rm .gitignore', 'git add -f .env deps'])(
    'are no change after `%s`',
    async command => {
      const dir = createDir(
        "git init -q; printf '.env\\ndeps/' > .gitignore; mkdir deps; echo SECRET | tee .env deps/x",
      );
      const start = dir.tree();
      await dir.agent(command);

      expect((await dir.changes()).files.filter(({ path }) => path !== '.gitignore')).toEqual([]);
      await dir.rewind();
      expect(dir.tree()).toEqual(start);
    },
  );

  it.each(['local.json', 'deps/deep/x', 'deps/new/x'])(
    'are listed and restored when a file tool writes %s',
    async path => {
      const dir = createDir(
        "printf 'local.json\\ndeps/' > .gitignore; mkdir -p deps/deep; echo old | tee local.json deps/deep/x",
      );
      const start = dir.tree();
      await dir.agent(`mkdir -p "$(dirname ${path})"; echo SECRET > ${path}`, [path]);

      expect(await dir.changes()).toMatchObject({ files: [{ path }], ignored: [path], patch: '' });
      await dir.rewind();
      expect(dir.tree()).toEqual(start);
    },
  );

  it('stay out of an export, even once the rule is gone', async () => {
    const dir = createDir('echo .env > .gitignore; echo SECRET > .env');
    await dir.agent(': > .gitignore');
    await dir.agent('echo SECRET >> .env; mv .env settings');
    await dir.agent('echo SECRET >> settings');

    expect(JSON.stringify(await dir.tracker.exportPatches([dir.spans]))).not.toContain('SECRET');
  });

  it("get their folder's mode back when nothing else has changed", async () => {
    const dir = createDir('echo deps > .gitignore; mkdir -m 755 deps');
    const start = dir.tree();
    await dir.agent('chmod 700 deps');
    await dir.rewind();
    expect(dir.tree()).toEqual(start);
  });

  it('come back after a command has deleted them', async () => {
    const dir = createDir('echo .env > .gitignore; echo key > .env');
    await dir.agent('rm .env');
    await dir.rewind();
    expect(dir.read('.env')).toBe('key\n');
  });

  it('are named and left when a command has made them', async () => {
    const dir = createDir("printf '*.log\\ndeps/' > .gitignore");
    await dir.agent('mkdir deps; echo x | tee deps/x build.log');
    await dir.agent('echo x >> build.log');

    expect(await dir.rewind()).toMatchObject({
      files: [],
      kept: [keptFile('deps', 'ignored'), keptFile('build.log', 'ignored')],
    });
  });

  it('raise no conflict when they go on changing, as a log does', async () => {
    const dir = createDir("echo '*.log' > .gitignore; echo old > dev.log");
    await dir.agent('echo during >> dev.log; echo agent > a');
    dir.user('echo after >> dev.log');

    expect((await dir.rewind()).kept).toEqual([keptFile('dev.log', 'conflict')]);
    expect(dir.read('dev.log')).toBe('old\nduring\nafter\n');
  });

  it('do not include a file that the repository tracks', async () => {
    const dir = createDir(
      'git init -q; echo dist > .gitignore; mkdir dist; echo old > dist/x; git add -f dist',
    );
    await dir.agent('echo new > dist/x');
    expect((await dir.changes()).patch).toContain('+new');
  });

  it('follow the rules of a repository above the work directory', async () => {
    const dir = createDir('git init -q ..; echo .env > ../.git/info/exclude; echo old > .env');
    await dir.agent('echo SECRET > .env');
    expect((await dir.changes()).ignored).toEqual(['.env']);
  });

  it('hide no change that is made along with their rule', async () => {
    const dir = createDir('mkdir src; echo old > src/a');
    const start = dir.tree();
    await dir.agent('echo src > .gitignore; echo new | tee src/a src/b');
    await dir.rewind();
    expect(dir.tree()).toEqual(start);
  });
});

describe('a rewind', () => {
  it('restores modes, owners, links and empty folders', async () => {
    const dir =
      createDir(`echo x | tee private gone; chmod 600 private; chmod 640 gone; mkdir -m 710 empty lost; ln -s private link
      ${isRoot ? 'chown 1234:1234 private gone lost' : ''}`);
    const start = dir.tree();
    await dir.agent(
      'echo y >> private; rm gone link; rmdir lost; mkdir -p new/empty; echo y | tee empty/file link',
    );
    await dir.rewind();
    expect(dir.tree()).toEqual(start);
  });

  it('keeps a hard link that the agent wrote through', async () => {
    const dir = createDir('echo old > a; ln a ../twin');
    await dir.agent('echo new > a');
    await dir.rewind();
    expect(dir.read('../twin')).toBe('old\n');
  });

  it('does not write through a hard link that a user has made since', async () => {
    const dir = createDir('echo old > a');
    await dir.agent('echo new > a');
    dir.user('ln a ../backup');
    await dir.rewind();
    expect([dir.read('a'), dir.read('../backup')]).toEqual(['old\n', 'new\n']);
  });

  it.each(['rm $object', ': > $object', 'truncate -s -8 $object'])(
    'changes nothing after `%s` has damaged what it would turn back to',
    async damage => {
      const dir = createDir('echo old | tee a b');
      await dir.agent('seq 999 > a; echo new > b');
      const id = dir.user('git hash-object a').trim();
      const planned = await dir.tracker.planRewind(dir.spans, 'refuse');
      dir.user(`object=../changes.git/objects/${id.slice(0, 2)}/${id.slice(2)}; ${damage}`);
      const end = dir.tree();

      await expect(dir.move(planned)).rejects.toThrow(/recorded copy of a is missing or damaged/);
      expect(dir.tree()).toEqual(end);
    },
  );

  it.each(['ln -f ../outside/a d/a', 'rm -r d; ln -s ../outside d'])(
    'writes nothing outside after `%s`',
    async command => {
      const dir = createDir('mkdir d ../outside; echo old > d/a; echo outside > ../outside/a');
      await dir.agent(command);
      await dir.rewind();
      expect([dir.read('d/a'), dir.read('../outside/a')]).toEqual(['old\n', 'outside\n']);
    },
  );

  it.each(['../data', 'deps/data'])(
    'keeps the only copy of what the agent moved in from %s',
    async source => {
      const dir = createDir(
        `echo deps > .gitignore; mkdir -p ${source}; echo rows > ${source}/table`,
      );
      await dir.agent(`mv ${source} data`);

      expect((await dir.rewind('overwrite')).kept).toContainEqual(
        keptFile('data/table', 'only-copy'),
      );
      expect(dir.read('data/table')).toBe('rows\n');
    },
  );

  it('takes back a file that one command prepared outside and the next moved in', async () => {
    const dir = createDir('echo old > a');
    await dir.agent('echo new > ../draft');
    await dir.agent('mv ../draft a');
    await dir.rewind();
    expect(dir.read('a')).toBe('old\n');
  });

  it('names a repository that a file tool has written into', async () => {
    const dir = createDir('git init -q');
    await dir.agent('echo x > .git/description', ['.git/description']);
    expect((await dir.rewind()).kept).toEqual([keptFile('.git', 'repository')]);
  });

  it("is redone with what another session's tool wrote at the same time", async () => {
    const dir = createDir();
    await dir.agent('echo agent > a; echo other > b');
    await dir.rewind();
    await dir.redo();
    expect(dir.read('b')).toBe('other\n');
  });

  it('names the commits and the branch that stay', async () => {
    const dir = createDir(`git init -qb main; echo x > a; ${COMMIT} start`);
    await dir.agent(`git switch -qc fix; echo y > a; ${COMMIT} 'Fix a'`);
    const id = dir.user('git rev-parse HEAD').trim();
    dir.user('git commit -q --allow-empty -m Mine');
    await dir.agent('true');

    expect((await dir.rewind()).kept).toEqual([
      { type: 'commit', path: '.', id, subject: 'Fix a' },
      { type: 'branch', path: '.', from: 'main', to: 'fix' },
    ]);
  });

  it('names a repository that the agent has deleted', async () => {
    const dir = createDir('git init -q');
    await dir.agent('rm -rf .git');
    expect((await dir.rewind()).kept).toEqual([keptFile('.git', 'repository')]);
  });

  it('frees the disk of what it undid once nothing needs that', async () => {
    const dir = createDir('echo old > a');
    await dir.agent('echo kept > a');
    const first = dir.spans.splice(0);
    for (let turn = 0; turn < 3; turn++) await dir.agent('head -c 2000000 /dev/urandom > big');
    await dir.rewind();
    await dir.tracker.collectGarbage(() => ({ spans: first, moves: [] }));

    expect(diskUse(dir)).toBeLessThan(1_000_000);
    expect((await dir.changes(first)).patch).toContain('-old\n+kept');
  });
});

describe('a conflict', () => {
  async function conflict() {
    const dir = createDir();
    await dir.agent('echo agent | tee a server.log');
    dir.user('echo later >> server.log');
    return dir;
  }

  it('is refused with its files, and changes nothing', async () => {
    const dir = await conflict();
    const end = dir.tree();
    await expect(dir.rewind()).rejects.toMatchObject({
      failure: { kind: 'conflict', files: ['server.log'] },
    });
    expect(dir.tree()).toEqual(end);
  });

  it('can be kept while the rest is undone', async () => {
    const dir = await conflict();
    expect(await dir.rewind('keep')).toEqual({
      files: [{ path: 'a', change: 'delete' }],
      kept: [keptFile('server.log', 'conflict')],
      conflicts: ['server.log'],
    });
    expect(dir.read('server.log')).toBe('agent\nlater\n');
  });

  it('can be overwritten, and a redo brings it back', async () => {
    const dir = await conflict();
    await dir.rewind('overwrite');
    expect(dir.tree()).toEqual({});
    await dir.redo();
    expect(dir.read('server.log')).toBe('agent\nlater\n');
  });

  it('stops a redo too', async () => {
    const dir = await conflict();
    await dir.rewind('keep');
    dir.user('echo mine > a');
    await expect(dir.redo()).rejects.toMatchObject({ failure: { files: ['a'] } });
  });

  it('is not overwritten if it arises too late for a redo to bring it back', async () => {
    const dir = await conflict();
    const planned = await dir.tracker.planRewind(dir.spans, 'overwrite');
    dir.user('echo mine > a');

    expect((await dir.move(planned)).kept).toEqual([keptFile('a', 'conflict')]);
    expect(dir.read('a')).toBe('mine\n');
  });

  it('is found even if it arises after the plan was made', async () => {
    const dir = createDir('echo old | tee a b');
    await dir.agent('echo agent | tee a b');
    const planned = await dir.tracker.planRewind(dir.spans, 'refuse');
    dir.user('echo mine > b');

    await expect(dir.move(planned)).rejects.toMatchObject({ failure: { files: ['b'] } });
    expect([dir.read('a'), dir.read('b')]).toEqual(['agent\n', 'mine\n']);
  });
});

describe('a move that is cut off', () => {
  /** Leaves a rewind for good in the middle of writing its `count`th file. */
  async function crashAt(count) {
    const dir = createDir(
      'mkdir d; seq 9 | tee a b c d/gone; echo deps > .gitignore; mkdir d/deps; echo x > d/deps/x',
    );
    await dir.agent('echo agent | tee a b c new; mv d e; rm e/gone');
    const end = dir.tree();
    const planned = await dir.tracker.planRewind(dir.spans, 'refuse');
    const stream = vi.spyOn(ObjectStore.prototype, 'stream');
    let written = 0;
    await new Promise(crashed => {
      stream.mockImplementation(async function* (id) {
        const { content } = this.read(id);
        if (!dir.pendingMove || ++written < count) return yield content;
        yield content.subarray(0, 5);
        await new Promise(() => crashed());
      });
      void dir.move(planned);
    });
    stream.mockRestore();
    dir.restart();
    return { dir, end };
  }

  it.each([1, 2, 3, 4])('at file %i is turned back whole', async count => {
    const { dir, end } = await crashAt(count);
    expect(dir.tree()).not.toEqual(end);
    await dir.tracker.turnBack(dir.pendingMove);
    expect(dir.tree()).toEqual(end);
  });

  it.each(['a', 'b', 'c'])('does not overwrite a later edit of %s', async name => {
    const { dir } = await crashAt(2);
    dir.user(`echo mine > ${name}`);
    await dir.tracker.turnBack(dir.pendingMove);
    expect(dir.read(name)).toBe('mine\n');
  });

  it('empties no file when a power cut has also lost its recorded content', async () => {
    const { dir } = await crashAt(3);
    const id = dir.user('echo agent | git hash-object --stdin').trim();
    dir.user(`: > ../changes.git/objects/${id.slice(0, 2)}/${id.slice(2)}`);
    await dir.tracker.turnBack(dir.pendingMove);
    expect(dir.read('a')).toBe(dir.user('seq 9'));
  });

  it('by a log that cannot be written is turned back at once', async () => {
    const dir = createDir('echo old > a');
    await dir.agent('echo new | tee a b');
    const end = dir.tree();
    const commit = () => {
      throw new Error('Disk full');
    };
    await expect(
      dir.move(await dir.tracker.planRewind(dir.spans, 'refuse'), { commit }),
    ).rejects.toThrow('Disk full');
    expect(dir.tree()).toEqual(end);
  });
});

describe('tracking', () => {
  it.each([
    ['an empty index', ': > lib/.git/index'],
    ['a broken config', 'echo [ > lib/.git/config'],
    ['no HEAD', 'rm lib/.git/HEAD'],
    ['a link to nowhere', 'rm -rf lib/.git; echo gitdir: /nowhere > lib/.git'],
    ['another owner', isRoot ? 'chown -R 1234 lib' : 'true'],
    ['a pipe and a name that is no text', `mkfifo lib/pipe; mkdir "lib/$(printf '\\377')"`],
  ])('goes on in a nested repository with %s', async (_name, damage) => {
    const dir = createDir(
      `git init -q; git init -q lib; echo .env > lib/.gitignore; echo old | tee lib/a lib/.env; ${damage}`,
    );
    await dir.agent('echo new | tee lib/a lib/.env');
    expect(await dir.changes()).toMatchObject({
      files: [{ path: 'lib/.env' }, { path: 'lib/a' }],
      ignored: ['lib/.env'],
      untracked: [],
    });
  });

  it("goes on under a user's git config that is broken", async () => {
    const dir = createDir('git init -q; echo [ > ../config');
    vi.stubEnv('GIT_CONFIG_GLOBAL', join(dir.temp, 'config'));
    onTestFinished(() => void vi.unstubAllEnvs());
    await dir.tracker.assertHasGit();
    await dir.agent('echo agent > a');
    expect(await dir.changes()).toMatchObject({ files: [{ path: 'a' }], untracked: [] });
  });

  it.each([
    'rm .git/info/exclude; mkdir .git/info/exclude',
    'git config core.excludesFile /',
    'git config core.bare true',
    'git config core.repositoryFormatVersion 9',
    'echo junk > .git/index; touch .git/index.lock',
    'echo junk | tee .git/packed-refs > .git/HEAD',
  ])('goes on in a repository after `%s`', async damage => {
    const dir = createDir(`git init -q; echo .env > .gitignore; echo old | tee a .env; ${damage}`);
    await dir.agent('echo new | tee a .env');
    expect(await dir.changes()).toMatchObject({
      files: [{ path: '.env' }, { path: 'a' }],
      ignored: ['.env'],
      untracked: [],
    });
  });

  it('starts afresh when a power cut has emptied the stored objects', async () => {
    const dir = createDir('echo old > a');
    await dir.agent('true');
    dir.user('find ../changes.git/objects -type f | xargs truncate -s 0');
    dir.restart();
    dir.spans.length = 0;
    await dir.agent('echo new > a');
    await dir.rewind();
    expect(dir.read('a')).toBe('old\n');
  });

  it('goes on while a watcher rewrites a folder', async () => {
    const dir = createDir();
    const script = `for (;;) { fs.rmSync('out', { recursive: true, force: true }); fs.mkdirSync('out/d', { recursive: true });
      for (let n = 0; n < 30; n++) fs.writeFileSync('out/d/' + n, String(Math.random())); console.log(); }`;
    const watcher = spawn(process.execPath, ['-e', script], { cwd: dir.workDir });
    try {
      await once(watcher.stdout, 'data');
      watcher.stdout.resume();
      for (let tool = 0; tool < 20; tool++) await dir.agent(() => undefined);
    } finally {
      watcher.kill();
      await once(watcher, 'exit');
    }
    expect(dir.spans.filter(({ after }) => !after)).toEqual([]);
  });

  it('names its own failure and lets the tool run', async () => {
    const dir = createDir();
    fs.rmdirSync(dir.workDir);
    await dir.agent(() => fs.mkdirSync(dir.workDir));
    expect((await dir.changes()).untracked).toEqual([
      { path: '.', reason: 'failed', message: expect.stringContaining('ENOENT') },
    ]);
  });

  it('lists a huge file, refuses its patch and still undoes it', async () => {
    const dir = createDir();
    await dir.agent('truncate -s 20M big');
    expect(await dir.changes()).toMatchObject({
      files: [{ path: 'big', change: 'create' }],
      patchRefusal: expect.stringContaining('over 16 MiB'),
    });
    await dir.rewind();
    await dir.redo();
    expect(fs.statSync(join(dir.workDir, 'big')).size).toBe(20 * 2 ** 20);
  });

  it('refuses a patch that would only become too large on its way to the host', async () => {
    const dir = createDir();
    await dir.agent("head -c 3000000 /dev/zero | tr '\\0' '\\1' > controls");
    expect((await dir.changes()).patchRefusal).toContain('over 16 MiB');
  });

  it('names a file that is too large to record, and leaves it', async () => {
    const dir = createDir();
    await dir.agent('truncate -s 2G huge');
    expect((await dir.rewind('overwrite')).kept).toEqual([keptFile('huge', 'too-large')]);
  });
});

describe('git trees, as older sessions stored them', () => {
  function writeTree(dir) {
    const git = `git --git-dir='${dir.changesDir}' --work-tree=.`;
    return dir
      .user(`git init -q --bare '${dir.changesDir}'; ${git} add -A; ${git} write-tree`)
      .trim();
  }

  function olderTurn() {
    const dir = createDir('echo .env > .gitignore; echo SECRET > .env; echo old > a; chmod 600 a');
    const [start, copy, before] = [dir.tree(), dir.copy(), writeTree(dir)];
    dir.user('echo new > a; mkdir d; echo new > d/b; : > .gitignore');
    return { dir, start, copy, before, after: writeTree(dir) };
  }

  it('give a patch that applies', async () => {
    const { dir, copy, before, after } = olderTurn();
    gitApply(copy, (await dir.changes([{ before, after }])).patch);
    expect(sh(copy, 'cat a d/b')).toBe('new\nnew\n');
  });

  it('are rewound, with the mode and the ignored file spared', async () => {
    const { dir, start, before, after } = olderTurn();
    dir.spans.push({ before, after });
    await dir.rewind();
    expect(dir.tree()).toEqual(start);
  });

  it('need force when the turn has no end', async () => {
    const { dir, start, before } = olderTurn();
    dir.spans.push({ before });
    await expect(dir.rewind()).rejects.toThrow(/may have/);
    await dir.rewind('overwrite');
    expect(dir.tree()).toEqual(start);
  });

  it('turn an unfinished move back, except for a later edit', async () => {
    const { dir, before, after } = olderTurn();
    dir.user('echo mine > a; rm -r d');
    await dir.tracker.turnBackTrees({ from: after, to: before, paths: ['a', 'd/b'] });
    expect([dir.read('a'), dir.read('d/b')]).toEqual(['mine\n', 'new\n']);
  });
});
