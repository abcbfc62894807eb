import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readChanges, readHistory, rewind } from '@ai-sdk/harness-opencode-stdio';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { call, INSTALLED_OPENCODE, requireProgram } from '@ai-sdk/test-kit';
import { expect, it } from 'vitest';
import { bash, createRig, metadataOf, viaJson } from './rig.ts';
import { COMMIT, sh, treeOf } from './work-tree.ts';

const settings = { trackChanges: true };

async function run(rig, session, command) {
  rig.model.script({ toolCalls: [bash(command)] }, 'Done.');
  const turn = await rig.ask(session, `Do ${command}`);
  expect(turn.results[0].output.exitCode).toBe(0);
  return metadataOf(turn.finish).turnId;
}

const START = `printf 'secret*\\n' > .gitignore; echo '* text=auto' > .gitattributes; printf 'a\\r\\n' > crlf; echo old > moved; echo x > gone
  echo x > tool; printf 'caf\\351\\n' > latin; echo x > becomes-dir; mkdir dir; echo x > dir/inner; echo key > secret.env`;
const WORK = `printf 'b\\r\\n' >> crlf; mv moved renamed; rm gone; chmod +x tool; printf '\\350\\n' >> latin; head -c 3000000 /dev/urandom > big.bin
  rm becomes-dir; mkdir becomes-dir; echo x > becomes-dir/file; rm -r dir; ln -s tool dir; echo new > 'sp ace "작업"
line'; echo x > "$(printf 'bad\\377')"; echo x > ':(glob)*'; git init -q nested; echo x > nested/file`;

it.each([
  [
    'a repository',
    'stdin',
    `git init -q; ${COMMIT}`,
    `; git add crlf; git -c user.name=t -c user.email=t@example.com commit -qm x`,
  ],
  ['a plain directory', 'files', 'true', ''],
])(
  'gives a patch that git apply takes, and rewinds it, in %s over %s',
  async (_name, uplink, prepare, commit) => {
    const rig = await createRig({ uplink, settings });
    let session = await rig.open();
    sh(rig.workDir, `${START}; ${prepare}`);
    const copy = join(rig.temp, 'copy');
    sh(rig.temp, `cp -a '${rig.workDir}' copy; rm -rf copy/.git`);
    const start = treeOf(rig.workDir);

    const first = await run(rig, session, WORK + commit);
    const second = await run(rig, session, 'echo more >> renamed');
    session = await rig.open({ resumeFrom: viaJson(await session.stop()) });
    const gitDir = () => sh(rig.workDir, 'find .git -type f -exec sha1sum {} + 2>&1 | sort');
    const before = gitDir();

    expect((await readChanges({ session, turnId: second })).files).toEqual([
      { path: 'renamed', change: 'modify' },
    ]);
    const { files, patch } = await readChanges({ session });
    expect(files).toEqual(
      expect.arrayContaining([
        { path: 'sp ace "작업"\nline', change: 'create' },
        { path: 'moved', change: 'delete' },
        { path: 'nested/file', change: 'create' },
        { path: 'tool', change: 'modify' },
      ]),
    );
    writeFileSync(join(rig.temp, 'patch'), patch);
    sh(copy, 'git apply ../patch');
    expect(treeOf(copy)).toBe(treeOf(rig.workDir));
    expect(patch).toContain('+more');

    await rewind({ session, turnId: first });
    expect([treeOf(rig.workDir), gitDir(), await readHistory({ session })]).toEqual([
      start,
      before,
      [],
    ]);
    await run(rig, session, 'true');
    expect(rig.lastRequest().text).not.toContain('renamed');
  },
);

it(
  'names the files that someone else has changed, keeps their other work, and spares what was ignored',
  { tags: 'smoke' },
  async () => {
    const rig = await createRig({ settings });
    const session = await rig.open();
    sh(rig.workDir, 'echo .env > .gitignore; echo key > .env');
    await run(rig, session, 'echo kept > a');
    const turnId = await run(
      rig,
      session,
      `echo agent >> a; echo agent > b; : > .gitignore; git init -q; ${COMMIT}`,
    );
    sh(rig.workDir, 'echo mine >> a; echo mine > c');
    const edited = treeOf(rig.workDir);

    await expect(rewind({ session, turnId })).rejects.toThrow(/has since changed a\. Pass `force/);
    await expect(rewind({ session, turnId: 'nope' })).rejects.toThrow(/no turn "nope"/);
    expect([treeOf(rig.workDir), (await readHistory({ session })).length]).toEqual([edited, 2]);

    await rewind({ session, turnId, force: true });
    expect([rig.read('a'), rig.exists('b'), rig.read('c'), rig.read('.env')]).toEqual([
      'kept\n',
      false,
      'mine\n',
      'key\n',
    ]);
    await run(rig, session, 'true');
    expect(rig.lastRequest().text).toMatch(/^(?!.*echo agent).*echo kept/);
  },
);

it("takes nothing for the agent's work that may be someone else's", async () => {
  const rig = await createRig({ settings, agent: { permissionMode: 'allow-edits' } });
  const write = filePath => ({ toolCalls: [call('write', { filePath, content: 'agent' })] });
  rig.model.script(write('a'), { toolCalls: [bash('true')] }, 'Fine.');
  const resumeFrom = viaJson(await (await rig.open()).detach());
  let session = await rig.open({ resumeFrom });
  await rig.ask(session, 'Go');
  await session.detach();
  rig.kill();
  rig.write('notes', 'mine');
  session = await rig.open({ resumeFrom });
  await rig.ask(session, 'Never mind');
  const [{ id: turnId }] = await readHistory({ session });

  await expect(rewind({ session, turnId })).rejects.toThrow(/may have.* changed a, notes\./);
  expect(rig.read('notes')).toBe('mine');
});

it('overwrites no ignored file, and leaves out one that cannot be read', async context => {
  // Even root cannot read every file in there.
  requireProgram(context, 'bubblewrap', await isBubblewrapAvailable());
  const rig = await createRig({
    settings,
    sandbox: { isolation: 'bubblewrap', readOnlyPaths: INSTALLED_OPENCODE.readOnlyPaths },
  });
  const session = await rig.open();
  const inside = command => rig.sandbox.run({ command, workingDirectory: rig.workDir });
  await inside("echo '*.db' > .gitignore; echo x | tee data key later; chmod 0 key");
  const turnId = await run(rig, session, '! cat key && chmod 0 later && rm data && mkdir data');
  await inside('printf rows > data/mine.db');

  expect((await readChanges({ session })).files).toEqual([{ path: 'data', change: 'delete' }]);
  await expect(rewind({ session, turnId })).rejects.toThrow(/has since changed data\./);
  expect((await inside('cat data/mine.db')).stdout).toBe('rows');
});

it('rewinds nothing when the daemon is killed halfway', async () => {
  const rig = await createRig({ ownSandbox: true, settings });
  // A git that stops for good once it has restored files.
  const bin = join(rig.temp, 'bin');
  mkdirSync(bin);
  const real = sh('/', 'command -v git').trim();
  writeFileSync(
    join(bin, 'git'),
    `#!/bin/sh\n'${real}' "$@" || exit\ncase "$*" in *checkout-index*) [ -e '${bin}/armed' ] && exec sleep 300;; esac; true`,
    { mode: 0o755 },
  );
  const spawn = options =>
    rig.sandbox.spawn({ ...options, command: `PATH='${bin}':$PATH; ${options.command}` });
  let session = await rig.open({ sandboxSession: { ...rig.sandbox, spawn } });
  rig.write('a', 'old\n');
  const turnId = await run(rig, session, 'echo new > a; echo new > b');
  const resumeFrom = viaJson(await session.detach());
  let isGone = false;
  const dying = options => (isGone ? Promise.reject(new Error('Gone')) : spawn(options));
  session = await rig.open(
    { resumeFrom, sandboxSession: { ...rig.sandbox, spawn: dying } },
    rig.createAgent({ settings: { reconnectTimeoutMs: 1 } }),
  );
  writeFileSync(join(bin, 'armed'), '');

  const rewinding = rewind({ session, turnId }).catch(error => error);
  await expect.poll(() => rig.isRunning('sleep 300')).toBe(true);
  expect([rig.read('a'), rig.read('b')]).toEqual(['old\n', 'new\n']);
  isGone = true;
  rig.kill();
  await rewinding;

  session = await rig.open({ resumeFrom });
  expect([rig.read('a'), rig.read('b'), (await readHistory({ session })).length]).toEqual([
    'new\n',
    'new\n',
    1,
  ]);
});

it('rewinds the conversation alone with no tracking, but not during a turn, and refuses state of that turn', async () => {
  const rig = await createRig({ agent: { permissionMode: 'allow-reads' } });
  rig.model.script('Kept.', { content: 'Undone.', toolCalls: [bash('true')] }, 'Next.');
  let session = await rig.open();
  await rig.ask(session, 'One');
  await rig.ask(session, 'Two');
  const turnId = (await readHistory({ session }))[1].id;
  await expect(rewind({ session, turnId, files: false })).rejects.toThrow(/still running/);
  const continueFrom = viaJson(await session.suspendTurn());
  session = await rig.open({ continueFrom });
  await rig.proceed(session, { abortSignal: AbortSignal.abort() });

  await expect(readChanges({ session })).rejects.toThrow(/needs `trackChanges: true`/);
  await expect(rewind({ session, turnId })).rejects.toThrow(/needs `trackChanges: true`/);
  await rewind({ session, turnId, files: false });

  session = await rig.open({ continueFrom });
  expect((await rig.proceed(session)).error.message).toMatch(/has been rewound/);
  await rig.ask(session, 'Three');
  expect(rig.lastRequest().text).toMatch(/^(?!.*Undone).*Kept/);
});

it('says so when the sandbox has no git, before any model call', async () => {
  const rig = await createRig({ ownSandbox: true, settings });
  const bin = join(rig.temp, 'bin');
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  const spawn = options =>
    rig.sandbox.spawn({ ...options, command: `export PATH='${bin}'; ${options.command}` });
  const session = await rig.open({ sandboxSession: { ...rig.sandbox, spawn } });

  expect([(await rig.ask(session, 'Hi')).error.message, rig.model.requests]).toEqual([
    expect.stringMatching(/needs `git`/),
    [],
  ]);
  await expect(readChanges({ session })).rejects.toThrow(/needs `git`/);
});
