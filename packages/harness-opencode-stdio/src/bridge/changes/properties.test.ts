// Random trees, and random interleavings of the agent's and a user's changes, on real directories.
// `CHANGES_RUNS` and `CHANGES_SEED` choose others.
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { gitApply, readTree, sh, TrackedDir } from '../../testing/tracked-dir.ts';

const RUNS = {
  numRuns: Number(process.env.CHANGES_RUNS ?? 12),
  seed: Number(process.env.CHANGES_SEED ?? 1),
};
const TIMEOUT_MS = 60_000 + RUNS.numRuns * 1000;

const NAMES = ['a', 'b', 'c', 'x.env', 'y.env', 'sp ace', ':(glob)*'];
/** Of folders, only those named `cache` are ever ignored. */
const RULES = ['*.env', '/a/x.env', '/x.env', '!y.env', 'cache/', '/a/cache/', '/b/cache/'];
const KINDS = [
  'create',
  'create',
  'append',
  'append',
  'replace',
  'remove',
  'move',
  'move',
  'mkdir',
  'cache',
  'chmod',
  'chown',
  'link',
  'rules',
  'repository',
];

const action = fc.record({
  kind: fc.constantFrom(...KINDS),
  target: fc.nat(1000),
  folder: fc.nat(1000),
  name: fc.constantFrom(...NAMES),
  rules: fc.subarray(RULES),
});
const actions = (minLength, maxLength) => fc.array(action, { minLength, maxLength, size: 'max' });
const scenario = (...actors) =>
  fc.record({
    isRepository: fc.boolean(),
    rules: fc.subarray(RULES),
    setup: actions(6, 25),
    steps: fc.array(fc.record({ by: fc.constantFrom(...actors), actions: actions(1, 3) }), {
      minLength: 1,
      maxLength: 8,
    }),
  });

const isInCache = path => /(^|\/)cache\//.test(path);
const isAtOrIn = (path, root) => path === root || path.startsWith(`${root}/`);
/** Every write has a mark of its own, such as `<user 7>`, by which its bytes are found wherever they go. */
const marksIn = (tree, pattern) => Object.values(tree).join().match(pattern) ?? [];
const OTHERS = /<(setup|user) \d+>/g;

class Play {
  dir = new TrackedDir();
  writes = 0;
  /** What was done, in words, for the report of a failure. */
  story = [];
  /** The marks that the agent has destroyed, each with the path that it had. */
  destroyed = new Map();

  constructor({ isRepository, rules, setup }) {
    this.dir.user(() => {
      fs.writeFileSync(join(this.dir.workDir, '.gitignore'), rules.join('\n'));
      for (const item of setup) this.prepare('setup', item).run();
    });
    this.story.unshift(`rules: ${rules.join(' ')}`, `repository: ${isRepository}`);
    if (isRepository) this.dir.user('git init -q && git add --ignore-errors . || true');
  }

  async play({ by, actions }) {
    this.story.push(`-- ${by}`);
    if (by === 'restart') return this.dir.restart();
    const before = this.dir.tree();
    const runAll = () => actions.forEach(item => this.prepare(by, item).run());
    if (by === 'user') return this.dir.user(runAll);
    if (by === 'command') await this.dir.agent(runAll);
    else {
      const kind = actions[0].target % 2 ? 'create' : 'append';
      const { path, run } = this.prepare(by, { ...actions[0], kind });
      await this.dir.agent(run, path ? [path] : []);
    }
    const left = new Set(marksIn(this.dir.tree(), OTHERS));
    for (const [path, text] of Object.entries(before))
      for (const mark of text.match(OTHERS) ?? [])
        if (!left.has(mark)) this.destroyed.set(mark, path);
  }

  prepare(by, { kind, target, folder, name, rules }) {
    const tree = this.dir.tree();
    // What a command does inside an ignored folder cannot be tracked.
    const paths = Object.keys(tree).filter(path => by !== 'command' || !isInCache(path));
    const pick = (list, at) => list[at % list.length];
    const ofKind = pattern =>
      paths.filter(path => pattern.test(tree[path]) && basename(path) !== '.gitignore');
    const folders = ofKind(/^folder/).filter(
      path => by !== 'command' || basename(path) !== 'cache',
    );
    const parent = pick(['.', ...folders], folder);
    const [file, any] = [
      pick(ofKind(/^file/), target),
      pick(ofKind(/^(file|folder|link)/), target),
    ];
    const fresh = join(parent, name);
    const at = path => join(this.dir.workDir, path);
    const mark = `<${by} ${this.writes++}>\n`;
    const onPath = (path, run) => ({
      path,
      run: () => {
        if (!path) return;
        const detail = { move: `from ${any}`, rules: rules.join(' ') }[kind] ?? mark.trim();
        this.story.push(`${by}: ${kind} ${path} ${detail}`);
        run(at(path));
      },
    });
    const onFresh = (run, path = fresh) => onPath(path in tree ? undefined : path, run);
    switch (kind) {
      case 'create':
        return onFresh(to => fs.writeFileSync(to, mark));
      case 'append':
        return onPath(file, to => fs.appendFileSync(to, mark));
      case 'replace':
        return onPath(file, to => (fs.rmSync(to), fs.writeFileSync(to, mark)));
      case 'remove':
        return onPath(any, to => fs.rmSync(to, { recursive: true }));
      case 'move': {
        const to = any && basename(any) === 'cache' ? join(parent, 'cache') : fresh;
        const isFit =
          any && !isAtOrIn(to, any) && (!to.endsWith('.env') || !tree[any].startsWith('folder'));
        return onFresh(place => isFit && fs.renameSync(at(any), place), to);
      }
      case 'mkdir':
        return onFresh(to => name.endsWith('.env') || fs.mkdirSync(to));
      case 'cache':
        return onFresh(
          to => (fs.mkdirSync(to), fs.writeFileSync(join(to, 'a'), mark)),
          join(parent, 'cache'),
        );
      case 'chmod':
        return onPath(pick(ofKind(/^(file|folder)/), target), to =>
          fs.chmodSync(
            to,
            pick(fs.statSync(to).isFile() ? [0o600, 0o755, 0o664] : [0o700, 0o775], folder),
          ),
        );
      case 'chown':
        return onPath(
          file,
          to => process.getuid() === 0 && fs.chownSync(to, 1000 + (folder % 2), 0),
        );
      case 'link':
        return onFresh(to => fs.symlinkSync(pick(['a', '../b', 'nowhere'], target), to));
      case 'rules':
        return onPath(join(parent, '.gitignore'), to => fs.writeFileSync(to, rules.join('\n')));
      default: {
        const make = pick(
          ['git init -q', 'git init -q; : > .git/index', 'mkdir .git', 'echo broken > .git'],
          target,
        );
        return onFresh(to => sh(dirname(to), make), join(parent, '.git'));
      }
    }
  }
}

/** No patch can put a file in the place of a folder that holds what is ignored, since it cannot empty it. */
function hasBlockedFile(start, end) {
  const unpatched = Object.keys(start).filter(path => !(path in asGitSees(start)));
  return Object.keys(asGitSees(end, [], /^$/)).some(file =>
    unpatched.some(path => path.startsWith(`${file}/`)),
  );
}

function check(actors, verify) {
  const property = fc.asyncProperty(scenario(...actors), async input => {
    const play = new Play(input);
    try {
      await verify(play, input.steps);
    } catch (error) {
      error.message += `\n${play.story.join('\n')}`;
      throw error;
    } finally {
      play.dir.remove();
    }
  });
  return fc.assert(property, { ...RUNS, endOnFailure: true });
}

const AGENT = ['command', 'command', 'command', 'file tool'];
const EVERYONE = [...AGENT, 'user', 'user', 'user', 'restart'];

const without = (tree, isLeftOut) =>
  Object.fromEntries(Object.entries(tree).filter(([path]) => !isLeftOut(path)));

/** What git sees of a tree, apart from what is ever ignored or is listed in `ignored`. */
const asGitSees = (tree, ignored = [], leftOut = /\.env$|(^|\/)\.git$/) =>
  Object.fromEntries(
    Object.entries(tree)
      .filter(([path, text]) => /^(file|link)/.test(text) && !leftOut.test(path))
      .filter(([path]) => !isInCache(path) && !ignored.includes(path))
      .map(([path, text]) => [
        path,
        text.replace(/^file (\d)\d+ \d+/, (_all, own) => `file ${own % 2}`),
      ]),
  );

it('puts back the very tree when only the agent has worked', { timeout: TIMEOUT_MS }, () =>
  check([...AGENT, 'restart'], async (play, steps) => {
    const start = play.dir.tree();
    for (const step of steps) await play.play(step);
    const { kept } = await play.dir.rewind('keep');

    const keptPaths = kept.map(({ path }) => path);
    const mayBeKept = /(^|\/)(cache|\.git|[xy]\.env)(\/|$)/;
    const tree = play.dir.tree();
    // What stays may hold up its folders, and those may stand where a file was.
    const staying = Object.keys(tree).filter(path => mayBeKept.test(path) && !(path in start));
    const holdsUp = path => staying.some(other => isAtOrIn(other, path));
    // A file that cannot go back to its old name stays under its new one.
    const isBlocked = kept.some(({ reason }) => reason === 'blocked');
    // What commands made may have come from an ignored folder that is gone.
    const hasLostFolder =
      [...play.destroyed.values()].some(isInCache) ||
      kept.some(({ path }) => /(^|\/)(cache|\.git)$/.test(path) && !(path in tree));
    const unexplained = kept.filter(
      ({ path, reason }) =>
        !mayBeKept.test(path) &&
        !holdsUp(path) &&
        !((isBlocked || hasLostFolder) && reason === 'only-copy'),
    );
    expect(unexplained).toEqual([]);
    const isExcused = path =>
      keptPaths.some(root => isAtOrIn(path, root)) ||
      (!(path in start) && keptPaths.some(root => isAtOrIn(root, path))) ||
      (holdsUp(path) && !(path in start) && kept.length > 0) ||
      (mayBeKept.test(path) &&
        keptPaths.some(root => mayBeKept.test(root) && !root.endsWith('.env')));
    expect(without(tree, isExcused)).toEqual(without(start, isExcused));
  }),
);

it("keeps all of the user's bytes", { timeout: TIMEOUT_MS }, () =>
  check(EVERYONE, async (play, steps) => {
    for (const step of steps) await play.play(step);
    const present = marksIn(play.dir.tree(), OTHERS);
    const { kept } = await play.dir.rewind('keep');

    const isNamed = path => isInCache(path) || kept.some(item => isAtOrIn(path, item.path));
    const restorable = [...play.destroyed]
      .filter(([, path]) => !isNamed(path))
      .map(([mark]) => mark);
    const found = new Set(marksIn(play.dir.tree(), OTHERS));
    expect([...present, ...restorable].filter(mark => !found.has(mark))).toEqual([]);
  }),
);

it("removes the agent's bytes, or names where they stay", { timeout: TIMEOUT_MS }, () =>
  check(EVERYONE, async (play, steps) => {
    // What the user moves is the user's own from then on.
    const unmoved = step => ({
      ...step,
      actions: step.actions.filter(({ kind }) => kind !== 'move'),
    });
    for (const step of steps) await play.play(step.by === 'user' ? unmoved(step) : step);
    const { kept } = await play.dir.rewind('overwrite');

    const hasKept = pattern => kept.some(({ path }) => pattern.test(path));
    const isNamed = path =>
      kept.some(item => isAtOrIn(path, item.path)) || (isInCache(path) && hasKept(/(^|\/)cache$/));
    expect(marksIn(without(play.dir.tree(), isNamed), /<(command|file tool) \d+>/g)).toEqual([]);
  }),
);

it.each(['keep', 'overwrite'])(
  'redoes a rewind under %s to the very tree',
  { timeout: TIMEOUT_MS },
  policy =>
    check(EVERYONE, async (play, steps) => {
      for (const step of steps) await play.play(step);
      const end = play.dir.tree();
      await play.dir.rewind(policy);
      await play.dir.redo();
      expect(play.dir.tree()).toEqual(end);
    }),
);

it("gives a patch that makes the agent's files of the starting ones", { timeout: TIMEOUT_MS }, () =>
  check(AGENT, async (play, steps) => {
    const copy = play.dir.copy();
    for (const step of steps) await play.play(step);
    fc.pre(!hasBlockedFile(readTree(copy), play.dir.tree()));
    const { patch, ignored } = await play.dir.changes();
    gitApply(copy, patch);
    expect(asGitSees(readTree(copy), ignored)).toEqual(asGitSees(play.dir.tree(), ignored));
  }),
);

it(
  'gives each tool a patch that applies, whatever the user did before it',
  { timeout: TIMEOUT_MS },
  () =>
    check(EVERYONE, async (play, steps) => {
      for (const step of steps) {
        const [copy, count] = [play.dir.copy(), play.dir.spans.length];
        await play.play(step);
        if (hasBlockedFile(readTree(copy), play.dir.tree())) continue;
        const { patch } = await play.dir.changes(play.dir.spans.slice(count));
        expect(() => gitApply(copy, patch)).not.toThrow();
      }
    }),
);

it('exports patches that import into the starting files', { timeout: TIMEOUT_MS }, () =>
  check(EVERYONE, async (play, steps) => {
    const other = new TrackedDir(`cp -a '${play.dir.workDir}/.' .`);
    try {
      const idle = () => play.dir.agent(() => undefined);
      await idle();
      for (const step of steps) await play.play(step);
      await idle();
      fc.pre(!hasBlockedFile(other.tree(), play.dir.tree()));
      const patches = await play.dir.tracker.exportPatches([play.dir.spans]);
      await other.move((await other.tracker.planImport(patches)).move);

      // A file that was once ignored stays behind, under whatever name it has now.
      const isMoved = steps.some(({ actions }) => actions.some(({ kind }) => kind === 'move'));
      const [imported, original] = [asGitSees(other.tree()), asGitSees(play.dir.tree())];
      const isBehind = path => isMoved && imported[path] !== original[path];
      expect(without(imported, isBehind)).toEqual(without(original, isBehind));
    } finally {
      other.remove();
    }
  }),
);
