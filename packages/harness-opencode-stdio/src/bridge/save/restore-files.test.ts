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

  it("the session's files when the remote has moved on", async () => {
    const { origin, clone } = createOrigin();
    const lost = await savedAfter(clone, `echo 2 >> a; ${COMMIT}`);
    origin.user(`echo later > d/b; echo later > l; ${COMMIT}`);

    expect((await new Sandbox(clone).restoreFrom(lost)).state()).toEqual(lost.state());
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
  ])('%s', async (_what, setup, command) => {
    const lost = await savedAfter(setup, command);

    expect((await new Sandbox().restoreFrom(lost)).state()).toEqual(lost.state());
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
    ['with another project', `rm -rf .git; git init -q; echo o > a; ${COMMIT}`, /lacks commits/],
  ])('%s', async (_what, change, message) => {
    const { clone } = createOrigin();
    const lost = await savedAfter(clone, `echo 2 >> a; echo n > n; ${COMMIT}`);
    const next = new Sandbox(`${clone}; ${change}`);
    const before = next.state();

    await expect(next.restoreFrom(lost)).rejects.toThrow(message);
    expect(next.state()).toEqual(before);
  });

  it('that has all of it already', async () => {
    const { clone } = createOrigin();
    const lost = await savedAfter(clone, `git switch -qc fix; rm a; ${COMMIT}; echo n > n`);

    const next = new Sandbox(`cp -a ${lost.workDir}/. .`);
    expect((await next.restoreFrom(lost)).state()).toEqual(lost.state());
  });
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
