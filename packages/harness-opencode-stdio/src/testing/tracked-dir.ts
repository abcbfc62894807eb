// A real directory under change tracking, with no daemon and no OpenCode.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ChangeTracker } from '../bridge/changes/change-tracker.ts';
import { SpanRecorder } from '../bridge/changes/span-recorder.ts';

const IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap(role => [
    [`GIT_${role}_NAME`, 'Test'],
    [`GIT_${role}_EMAIL`, 'test@example.com'],
  ]),
);

export const sh = (cwd, command) =>
  execFileSync('sh', ['-ec', command], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, ...IDENTITY },
  });

/** Every path under `dir` with its kind, mode, owner and content. A `.git` is not entered. */
export function readTree(dir, prefix = '') {
  const tree = {};
  for (const name of fs.readdirSync(dir).sort()) {
    const [file, path] = [join(dir, name), prefix + name];
    const stats = fs.lstatSync(file);
    const attributes = `${(stats.mode & 0o7777).toString(8)} ${stats.uid}`;
    if (stats.isSymbolicLink()) tree[path] = `link ${fs.readlinkSync(file)}`;
    else if (stats.isFile()) tree[path] = `file ${attributes} ${fs.readFileSync(file, 'latin1')}`;
    else if (name === '.git' || !stats.isDirectory()) tree[path] = 'other';
    else Object.assign(tree, { [path]: `folder ${attributes}` }, readTree(file, `${path}/`));
  }
  return tree;
}

export class TrackedDir {
  temp = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'changes-')));
  workDir = join(this.temp, 'work');
  changesDir = join(this.temp, 'changes.git');
  spans = [];
  /** The move that was begun and has not ended, and the last one that was committed. */
  pendingMove;
  lastMove;
  tracker;
  recorder;

  constructor(setup = '') {
    fs.mkdirSync(this.workDir);
    this.restart();
    this.user(setup);
  }

  /** Forgets all that a daemon holds in memory. */
  restart() {
    const { workDir, changesDir } = this;
    this.tracker = new ChangeTracker({ workDir, changesDir, ownDirs: [] });
    this.recorder = new SpanRecorder(this.tracker, {
      start: span => this.spans.push(span),
      end: after => Object.assign(this.spans.at(-1), { after }),
    });
  }

  /** Does `work`, a command or a function, and waits until the file system's clock has moved on. */
  user(work) {
    const output = typeof work === 'string' ? sh(this.workDir, work) : work();
    const now = () => {
      fs.writeFileSync(join(this.temp, 'clock'), '.');
      return fs.statSync(join(this.temp, 'clock')).mtimeMs;
    };
    for (const start = now(); now() <= start;);
    return output;
  }

  /** Does `work` as a tool of the agent, which is a file tool if it names `files`. */
  async agent(work, files = []) {
    await this.recorder.enter('call', {
      files: files.map(file => join(this.workDir, file)),
      command: typeof work === 'string' && files.length === 0 ? { text: work } : undefined,
    });
    this.user(work);
    await this.recorder.leave('call');
  }

  changes(spans = this.spans) {
    return this.tracker.readChanges(spans);
  }

  async rewind(policy = 'refuse') {
    return this.move(await this.tracker.planRewind(this.spans, policy));
  }

  async redo(policy = 'refuse') {
    return this.lastMove && this.move(await this.tracker.planRedo(this.lastMove, policy));
  }

  move(planned, log = {}) {
    return this.tracker.move(planned, {
      begin: move => (this.pendingMove = move),
      commit: (_result, move) => Object.assign(this, { pendingMove: undefined, lastMove: move }),
      cancel: () => (this.pendingMove = undefined),
      ...log,
    });
  }

  tree() {
    return readTree(this.workDir);
  }

  read(path) {
    return fs.readFileSync(join(this.workDir, path), 'utf8');
  }

  /** Copies the work directory as it is now, and gives the copy's path. */
  copy() {
    const copy = fs.mkdtempSync(join(this.temp, 'copy-'));
    sh(this.workDir, `cp -a . '${copy}'`);
    return copy;
  }

  remove() {
    sh(tmpdir(), `chmod -R u+rwX '${this.temp}'; rm -rf '${this.temp}'`);
  }
}

/** A tracked directory that lasts as long as the test. */
export function createDir(setup = '') {
  const dir = new TrackedDir(setup);
  onTestFinished(() => dir.remove());
  return dir;
}

export const keptFile = (path, reason) => ({ type: 'file', path, reason });

/** Applies a patch to the files in `dir`, whatever state a repository there is in. */
export function gitApply(dir, patch) {
  if (patch === '') return;
  const env = { ...process.env, GIT_DIR: join(dir, 'none') };
  execFileSync('git', ['apply', '--whitespace=nowarn'], {
    cwd: dir,
    input: patch,
    env,
    stdio: 'pipe',
  });
}
