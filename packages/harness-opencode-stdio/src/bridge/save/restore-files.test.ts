import { join } from 'node:path';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sh, TrackedDir } from '../../testing/tracked-dir.ts';
import { entrySchema } from './entries.ts';
import { restoreFiles } from './restore-files.ts';
import { saveFiles } from './save-files.ts';

const COMMIT = 'git add -A && git commit -qm change';
const FILES = 'mkdir d && echo a > a && echo b > d/b && echo "*.log" > .gitignore';

/** A work directory with all that has been saved of its session. */
class Sandbox extends TrackedDir {
  entries = [];
  extent;
  /** The spans that are in the store, with the ids that their own sandbox gave their snapshots. */
  savedSpans = [];

  constructor(setup) {
    super(setup);
    onTestFinished(() => this.remove());
  }

  /** Gives the size of the save. */
  async save() {
    const spans = this.spans.slice(this.savedSpans.length);
    const snapshots = spans.flatMap(({ before, after }) => [before, after]);
    const lines = [];
    const add = entry => lines.push(JSON.stringify(entry));
    this.savedSpans.push(...spans);
    this.extent = await this.tracker.use(tools =>
      saveFiles(tools, { snapshots, base: this.extent, add }),
    );
    this.entries.push(...lines.map(line => v.parse(entrySchema, JSON.parse(line))));
    return lines.join('').length;
  }

  async restoreFrom({ entries, savedSpans }) {
    const { extent, snapshotIds } = await this.tracker.use(tools => restoreFiles(tools, entries));
    Object.assign(this, { extent, entries: [...entries], savedSpans: [...savedSpans] });
    this.spans = savedSpans.map(({ before, after }) => ({
      before: snapshotIds.get(before),
      after: snapshotIds.get(after),
    }));
    return this;
  }

  /** The files and, in a repository, its branches and what is not committed. */
  state() {
    const git =
      'git rev-parse --abbrev-ref HEAD; git for-each-ref refs/heads; git diff HEAD --stat';
    return { tree: this.tree(), git: sh(this.workDir, `if [ -d .git ]; then ${git}; fi`) };
  }
}

function createOrigin() {
  const origin = new Sandbox(`git init -qb main && ${FILES} && ${COMMIT}`);
  return { origin, clone: `git clone -q file://${origin.workDir} .` };
}

async function savedAfter(setup, ...commands) {
  const lost = new Sandbox(setup);
  for (const command of commands) {
    await lost.agent(command);
    await lost.save();
  }
  return lost;
}

describe('a new clone gets', () => {
  it.each([
    ['edits, new files and deletions', 'echo 2 >> a; echo c > c; rm d/b'],
    [
      'modes, links and odd names',
      `chmod +x a; chmod 600 d/b; mkdir -m 700 p; ln -s a l; printf '\\0\\377' > '작업 *"y'`,
    ],
    [
      'a file in place of a folder, and the reverse',
      'rm -r a d; echo d > d; mkdir a; echo x > a/x',
    ],
    ['commits on a new branch', `git switch -qc fix; echo 2 >> a; ${COMMIT}; echo 3 >> a`],
    ['a branch that was left', `git switch -qc fix; rm a; ${COMMIT}; git switch -q main`],
    ['an amended commit', 'echo 2 >> a; git commit -qa --amend -m other'],
    ['a detached head', `git switch -q --detach; echo 2 >> a; ${COMMIT}`],
    ['an ignored file that was committed', `echo x > x.log; git add -f x.log; ${COMMIT}`],
  ])('%s', async (_what, command) => {
    const { clone } = createOrigin();
    const lost = await savedAfter(clone, command);
    const restored = await new Sandbox(clone).restoreFrom(lost);

    expect(restored.state()).toEqual(lost.state());
    expect((await restored.changes()).patch).toBe((await lost.changes()).patch);
  });

  it('what the user had changed before the first turn', async () => {
    const { clone } = createOrigin();
    const lost = await savedAfter(`${clone}; echo mine >> a; echo new > n; rm .gitignore`, 'true');

    expect((await new Sandbox(clone).restoreFrom(lost)).state()).toEqual(lost.state());
  });

  it('a file that is no longer ignored', async () => {
    const { clone } = createOrigin();
    const lost = await savedAfter(clone, 'echo x > x.log', ': > .gitignore');

    expect((await new Sandbox(clone).restoreFrom(lost)).state()).toEqual(lost.state());
  });

  it.each([
    ['a file that was ignored until it moved', 'echo x > x.log', 'mv x.log x'],
    ['such a file in place of a saved one', 'echo 2 >> a; echo x > x.log', 'mv x.log a'],
    ['such a folder', 'mkdir -p o.log/i; echo x > o.log/i/x', 'mv o.log public'],
    ['a file that only the index takes in', 'echo x > x.log', 'git add -f x.log'],
  ])('%s', async (_what, ...commands) => {
    const { clone } = createOrigin();
    const lost = await savedAfter(clone, ...commands);

    expect((await new Sandbox(clone).restoreFrom(lost)).tree()).toEqual(lost.tree());
  });

  it.each(['git reset -q HEAD~', 'git rm -q --cached d/b; git commit -qm out'])(
    'the files that `%s` has left in no commit',
    async command => {
      const { origin, clone } = createOrigin();
      origin.user(`echo 2 >> a; echo n > n; ${COMMIT}`);
      const lost = await savedAfter(clone, ':', command);

      expect((await new Sandbox(clone).restoreFrom(lost)).state()).toEqual(lost.state());
    },
  );

  it.each(['rm -rf lib', 'rm -rf lib/.git', 'mv lib other'])(
    'no repository that went with `%s`',
    async command => {
      const { origin, clone } = createOrigin();
      const lost = await savedAfter(clone, `git clone -q ${origin.workDir} lib`, command);

      expect((await new Sandbox(clone).restoreFrom(lost)).tree()).toEqual(lost.tree());
    },
  );

  it('a repository that the agent cloned without its old contents', async () => {
    const { origin, clone } = createOrigin();
    origin.user(`git config uploadpack.allowFilter true; echo 2 > a; ${COMMIT}`);
    const lost = await savedAfter(
      clone,
      `git clone -q --filter=blob:none file://${origin.workDir} lib`,
    );

    expect((await new Sandbox(clone).restoreFrom(lost)).tree()).toEqual(lost.tree());
  });

  it("the session's files when the remote has moved on", async () => {
    const { origin, clone } = createOrigin();
    const lost = await savedAfter(clone, `echo 2 >> a; ${COMMIT}`);
    origin.user(`echo later > d/b; echo later > l; ${COMMIT}`);

    expect((await new Sandbox(clone).restoreFrom(lost)).state()).toEqual(lost.state());
  });

  it('a branch that the agent fetched without its history', async () => {
    const { origin, clone } = createOrigin();
    origin.user(
      `git switch -qc fix; echo 2 > a; ${COMMIT}; echo 3 > a; ${COMMIT}; git switch -q -`,
    );
    const setup = `${clone} --depth 1`;
    const lost = await savedAfter(
      setup,
      'git fetch -q --depth 1 origin fix:fix; git switch -q fix',
    );

    expect((await new Sandbox(setup).restoreFrom(lost)).state()).toEqual(lost.state());
  });

  it('commits when both clones are shallow', async () => {
    const { origin, clone } = createOrigin();
    origin.user(`echo 2 >> a; ${COMMIT}`);
    const lost = await savedAfter(`${clone} --depth 1`, `echo 3 >> a; ${COMMIT}`);

    expect((await new Sandbox(`${clone} --depth 1`).restoreFrom(lost)).state()).toEqual(
      lost.state(),
    );
  });
});

describe('an empty work directory gets', () => {
  it.each([
    ['files that were in no repository', FILES, 'echo 2 >> a'],
    ['a repository that has no remote', `git init -q; ${FILES}; ${COMMIT}`, `rm a; ${COMMIT}`],
    ['a repository that the agent made', FILES, `git init -qb trunk; ${COMMIT}`],
    ['the files of one that it removed', `git init -q; ${FILES}; ${COMMIT}`, ':', 'rm -rf .git'],
  ])('%s', async (_what, setup, ...commands) => {
    const lost = await savedAfter(setup, ...commands);

    expect((await new Sandbox().restoreFrom(lost)).state()).toEqual(lost.state());
  });

  it('a repository that has no commit', async () => {
    const lost = await savedAfter(`git init -qb trunk; ${FILES}`, 'echo 2 >> a');
    const restored = await new Sandbox().restoreFrom(lost);

    expect(restored.tree()).toEqual(lost.tree());
    expect(restored.user('git branch --show-current')).toBe('trunk\n');
  });

  it('a repository that the agent cloned into a folder', async () => {
    const { origin } = createOrigin();
    const lost = await savedAfter(
      '',
      `git clone -q ${origin.workDir} lib; cd lib; rm a; ${COMMIT}`,
    );
    const restored = await new Sandbox().restoreFrom(lost);

    const logOf = ({ workDir }) => sh(join(workDir, 'lib'), 'git log; git status --short');
    expect(logOf(restored)).toBe(logOf(lost));
  });
});

it('fits a repository that is set up anew each time, with other ids for its commits', async () => {
  const setup = n => `git init -qb main; ${FILES}; git add -A; git commit -qm 'start ${n}'`;
  const lost = await savedAfter(setup(1), `echo 2 >> a; ${COMMIT}`);

  expect((await new Sandbox(setup(2)).restoreFrom(lost)).state()).toEqual(lost.state());
});

it('leaves a file that the set-up makes differently each time', async () => {
  const lost = await savedAfter('echo 1 > stamp', 'echo a > a');

  expect((await new Sandbox('echo 2 > stamp').restoreFrom(lost)).read('stamp')).toBe('2\n');
});

describe('changes nothing in a work directory', () => {
  it.each([
    ["with someone's own edit", 'echo theirs > a', /would overwrite a\./],
    ["with someone's own commit", `echo theirs > t; ${COMMIT}`, /main .* has commits of its own/],
    [
      'whose detached head has a commit of its own',
      `git switch -q --detach; echo theirs > t; ${COMMIT}`,
      /HEAD .* has commits of its own/,
    ],
    ['with another project', `rm -rf .git; git init -q; echo o > a; ${COMMIT}`, /lacks commits/],
  ])('%s', async (_what, change, message) => {
    const { clone } = createOrigin();
    const lost = await savedAfter(clone, `echo 2 >> a; echo n > n; ${COMMIT}`);
    const next = new Sandbox(`${clone}; ${change}`);
    const before = next.state();

    await expect(next.restoreFrom(lost)).rejects.toThrow(message);
    expect(next.state()).toEqual(before);
  });

  it("in which someone has reverted the agent's commit", async () => {
    const lost = await savedAfter(createOrigin().clone, `echo 2 >> a; ${COMMIT}`);
    const next = new Sandbox(`cp -a ${lost.workDir}/. .; git revert --no-edit HEAD`);

    await expect(next.restoreFrom(lost)).rejects.toThrow(/main .* has commits of its own/);
  });

  it('that is empty, and should have been a clone', async () => {
    const lost = await savedAfter(createOrigin().clone, 'echo 2 >> a');
    const next = new Sandbox();

    await expect(next.restoreFrom(lost)).rejects.toThrow(/lacks commits/);
    expect(next.tree()).toEqual({});
  });

  it('that has a link where the session had a repository, nor behind that link', async () => {
    const lost = await savedAfter('', `git init -q lib; cd lib; echo a > a; ${COMMIT}`);
    const outside = new Sandbox();
    const next = new Sandbox(`ln -s ${outside.workDir} lib`);

    await expect(next.restoreFrom(lost)).rejects.toThrow(/would overwrite lib/);
    expect(outside.tree()).toEqual({});
  });

  it('that has all of it already', async () => {
    const { clone } = createOrigin();
    const lost = await savedAfter(clone, `git switch -qc fix; rm a; ${COMMIT}; echo n > n`);

    const next = new Sandbox(`cp -a ${lost.workDir}/. .`);
    expect((await next.restoreFrom(lost)).state()).toEqual(lost.state());
  });
});

it('moves no branch that another worktree has checked out', async () => {
  const { origin, clone } = createOrigin();
  const project = new Sandbox(clone);
  const addWorktree = name => `git -C ${project.workDir} worktree add -qb ${name} "$PWD"`;
  const lost = await savedAfter(addWorktree('task'), `echo 2 >> a; ${COMMIT}`);
  origin.user(`echo later > l; ${COMMIT}`);
  project.user('git pull -q');
  const restored = await new Sandbox(addWorktree('next')).restoreFrom(lost);

  expect(restored.tree()).toMatchObject({ a: lost.tree().a });
  expect(project.user('git status --short')).toBe('');
});

it('ends a restore that was cut off before the branch had moved', async () => {
  const { clone } = createOrigin();
  const lost = await savedAfter(clone, `git switch -qc fix; rm a; echo n > n; ${COMMIT}`);
  const next = new Sandbox(`${clone}; touch .git/refs/heads/fix.lock`);
  await expect(next.restoreFrom(lost)).rejects.toThrow(/lock/);
  next.user('rm .git/refs/heads/fix.lock');

  expect((await next.restoreFrom(lost)).state()).toEqual(lost.state());
});

// A character above 255 loses its high byte on the way to the disk, and U+012E then is a dot.
it.each(['../a', 'd/../../a', '/a', '.git/config', '\u012E\u012E/\xE9'])(
  'takes a save with the path %j for damaged',
  path => expect(v.is(entrySchema, { type: 'uncommitted', files: [{ path }] })).toBe(false),
);

it.each(['mv data/rows rows', 'cp data/rows rows; rm -r data', 'cp data/rows rows'])(
  'still knows the last copy that `%s` has made',
  async command => {
    const setup = 'echo /data > .gitignore';
    const lost = await savedAfter(`${setup}; mkdir data; echo rows > data/rows`, command, '> new');
    const restored = await new Sandbox(setup).restoreFrom(lost);
    await restored.rewind();
    expect(Object.keys(restored.tree())).toEqual(['.gitignore', 'rows']);
  },
);

it('rewinds in a directory that is older than the turn', async () => {
  const restored = new Sandbox(FILES);
  const start = restored.tree();
  await restored.restoreFrom(await savedAfter(FILES, 'echo agent > a'));
  await restored.rewind();
  expect(restored.tree()).toEqual(start);
});

it('saves no ignored file', async () => {
  const lost = await savedAfter(`${FILES}; echo one > old.log`, 'echo two > new.log');

  expect(JSON.stringify(lost.entries)).not.toMatch(/(old|new)\.log/);
});

it('saves neither what a remote has nor, again, the part of a file that stays', async () => {
  const { origin, clone } = createOrigin();
  origin.user(`head -c 100000 /dev/urandom > big; ${COMMIT}`);
  const lost = new Sandbox(clone);
  await lost.agent('head -c 100000 /dev/urandom > grows');
  expect(await lost.save()).toBeLessThan(150_000);

  await lost.agent('echo more >> grows');
  expect(await lost.save()).toBeLessThan(2000);
});

it('restores any series of changes, however often the sandbox is lost, and can rewind it', () => {
  const path = fc.constantFrom('a', 'd', 'd/b', 'e', 'e/f/g');
  const command = fc.oneof(
    fc.tuple(path, fc.nat(9)).map(([at, n]) => `mkdir -p $(dirname ${at}) && echo ${n} >> ${at}`),
    path.map(at => `rm -r ${at}`),
    fc.tuple(fc.constantFrom('u+x', 'go-r'), path).map(([mode, at]) => `chmod ${mode} ${at}`),
    fc.tuple(path, path).map(([from, to]) => `mv ${from} ${to}`),
    fc.constantFrom(
      COMMIT,
      'git switch -qc side',
      'git switch -q main',
      'git reset -q --hard HEAD~',
    ),
  );
  const steps = fc.array(
    fc.tuple(fc.array(command, { minLength: 1, maxLength: 4 }), fc.boolean()),
    {
      minLength: 2,
      maxLength: 4,
    },
  );
  const { clone } = createOrigin();
  return fc.assert(
    fc.asyncProperty(steps, async series => {
      let sandbox = new Sandbox(clone);
      const start = sandbox.tree();
      for (const [commands, isLost] of [...series, [[':'], true]]) {
        await sandbox.agent(commands.map(each => `(${each}) || true`).join('\n'));
        await sandbox.save();
        if (!isLost) continue;
        const restored = await new Sandbox(clone).restoreFrom(sandbox);
        expect(restored.tree()).toEqual(sandbox.tree());
        expect(restored.user('git branch -v')).toBe(sandbox.user('git branch -v'));
        sandbox = restored;
      }
      await sandbox.rewind();
      expect(sandbox.tree()).toEqual(start);
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 6) },
  );
});
