import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import {
  exportSession,
  OpenCodeStdioConflictError,
  OpenCodeStdioLimitError,
  OpenCodeStdioStateError,
  readChanges,
  readHistory,
  redo,
  rewind,
} from '@ai-sdk/harness-opencode-stdio';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { call, INSTALLED_OPENCODE, requireProgram } from '@ai-sdk/test-kit';
import { tool } from 'ai';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { answer, approve, bash, createRig, metadataOf, viaJson, watch } from './rig.ts';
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
    expect(treeOf(rig.workDir)).toBe(start);
    expect(gitDir()).toBe(before);
    expect(await readHistory({ session })).toEqual([]);
    await run(rig, session, 'true');
    expect(rig.lastRequest().text).not.toContain('renamed');
  },
);

const write = (filePath, content = 'agent') => call('write', { filePath, content });
const pathsOf = ({ files }) => files.map(({ path }) => path);

it('names a conflict, and then keeps, redoes and overwrites it', { tags: 'smoke' }, async () => {
  const rig = await createRig({ settings });
  const session = await rig.open();
  await run(rig, session, 'echo kept > a');
  const turnId = await run(rig, session, `echo agent >> a; echo agent > b; git init -q; ${COMMIT}`);
  sh(rig.workDir, 'echo mine >> a; echo mine > c');
  const edited = treeOf(rig.workDir);

  const error = await rewind({ session, turnId }).catch(thrown => thrown);
  expect(error).toSatisfy(it => OpenCodeStdioConflictError.isInstance(it));
  expect(error).toSatisfy(it => OpenCodeStdioStateError.isInstance(it));
  expect(error.files).toEqual(['a']);
  const planned = await rewind({ session, turnId, dryRun: true });
  expect(planned).toMatchObject({ files: [{ path: 'b', change: 'delete' }], conflicts: ['a'] });
  expect(planned.kept).toContainEqual(
    expect.objectContaining({ type: 'commit', subject: 'change' }),
  );
  expect(treeOf(rig.workDir)).toBe(edited);

  expect(await rewind({ session, turnId, keepConflicts: true })).toEqual(planned);
  await redo({ session });
  expect(pathsOf(await rewind({ session, turnId, force: true }))).toEqual(['a', 'b']);
  expect(rig.read('a')).toBe('kept\n');
  await redo({ session });
  expect(treeOf(rig.workDir)).toBe(edited);
  await run(rig, session, 'true');
  expect(rig.lastRequest().text).toContain('echo agent');
});

it.each([
  ['an approval', { agent: { permissionMode: 'allow-reads' }, settings }],
  [
    "an approval that OpenCode's own rule asks for",
    {
      agent: { permissionMode: 'allow-edits' },
      settings: { ...settings, openCodeConfig: { permission: { edit: 'ask' } } },
    },
  ],
])('keeps what a user does during %s, and while the model thinks', async (_name, options) => {
  const rig = await createRig(options);
  sh(
    rig.workspace,
    'mkdir -p work; cd work; echo local.json > .gitignore; echo old | tee local.json theirs',
  );
  const session = await rig.open();
  rig.model.script({ toolCalls: [write('local.json', 'SECRET')] }, () => {
    rig.write('thought', 'mine');
    return 'Done.';
  });
  const paused = await rig.ask(session, 'Go');
  sh(rig.workDir, 'echo mine >> theirs; echo mine > notes');
  const { turnId } = metadataOf((await rig.proceed(session, approve(paused.approvals[0]))).finish);

  expect(await readChanges({ session, turnId })).toEqual({
    files: [{ path: 'local.json', change: 'modify' }],
    patch: '',
    ignored: ['local.json'],
    untracked: [],
  });
  await rewind({ session, turnId });
  expect(sh(rig.workDir, 'cat local.json theirs notes thought')).toBe('old\nold\nmine\nmine\nmine');
});

it("takes what a host tool writes for the agent's work, but not what happens while one waits", async () => {
  const inputSchema = z.object({ name: z.string() });
  const execute = ({ name }) => (rig.write(name, 'agent'), 'Written.');
  const rig = await createRig({
    settings,
    agent: {
      tools: {
        make: tool({ inputSchema, execute }),
        risky: tool({ inputSchema, execute }),
        client: tool({ inputSchema }),
      },
      toolApproval: { risky: 'user-approval' },
    },
  });
  rig.model.script(
    { toolCalls: [call('make', { name: 'one' }), call('make', { name: 'two' })] },
    () => (rig.write('thought', 'mine'), { toolCalls: [call('risky', { name: 'three' })] }),
    { toolCalls: [call('client', { name: 'none' }, 'asked')] },
    'Done.',
  );
  const session = await rig.open();
  const paused = await rig.ask(session, 'Go');
  rig.write('approving', 'mine');
  await rig.proceed(session, approve(paused.approvals[0]));
  rig.write('answering', 'mine');
  const asked = { toolCallId: 'asked', toolName: 'client' };
  const { finish } = await rig.proceed(session, answer(asked, { type: 'text', value: 'Fine.' }));

  const { files } = await rewind({ session, turnId: metadataOf(finish).turnId });
  expect(pathsOf({ files })).toEqual(['one', 'three', 'two']);
});

it('takes no pause for a host tool when a host that tracks nothing ends it', async () => {
  const tools = { client: tool({ inputSchema: z.object({}) }) };
  const rig = await createRig({ settings, agent: { tools } });
  rig.model.script({ toolCalls: [call('client', {})] }, 'Done.');
  const first = await rig.open();
  const [asked] = (await rig.ask(first, 'Go')).calls;
  const resumeFrom = viaJson(await first.detach());
  rig.write('notes', 'mine');
  const by = rig.createAgent({ settings: { trackChanges: false } });
  const session = await rig.open({ resumeFrom }, by);
  await rig.proceed(session, { by, ...answer(asked, { type: 'text', value: 'Fine.' }) });

  expect((await readChanges({ session })).files).toEqual([]);
});

it("takes nothing for the agent's work that changed while its daemon was dead", async () => {
  const rig = await createRig({ settings });
  rig.model.script({ toolCalls: [bash('echo agent > a; sleep 300')] }, 'Fine.');
  const resumeFrom = viaJson(await (await rig.open()).detach());
  let session = await rig.open({ resumeFrom });
  const stream = watch(await rig.agent.stream({ session, prompt: 'Go' }));
  await expect.poll(() => rig.isRunning('sleep 300')).toBe(true);
  await session.detach();
  await stream.done;
  rig.kill();
  rig.write('notes', 'mine');
  session = await rig.open({ resumeFrom });
  await rig.ask(session, 'Never mind');
  rig.write('later', 'mine');
  const [{ id: turnId }] = await readHistory({ session });

  await expect(rewind({ session, turnId })).rejects.toThrow(/may have.* changed a, notes\./);
});

it('waits at an abort until the command is dead, so that its last writes are rewound too', async () => {
  const rig = await createRig({ settings });
  const session = await rig.open();
  await run(rig, session, 'sleep 301 > /dev/null 2>&1 &');
  const slow = `sh -c "trap 'sleep 1.5; echo late >> a; exit' TERM; echo early > a; sleep 300 & wait" > /dev/null 2>&1; true`;
  rig.model.script({ toolCalls: [bash(slow)] });
  const abort = new AbortController();
  const stream = watch(
    await rig.agent.stream({ session, prompt: 'Go', abortSignal: abort.signal }),
  );
  await expect.poll(() => rig.isRunning('sleep 300')).toBe(true);
  abort.abort();
  await stream.done;

  expect(rig.read('a')).toBe('early\nlate\n');
  await rewind({ session, turnId: (await readHistory({ session }))[1].id });
  expect(rig.exists('a')).toBe(false);
  expect(rig.isRunning('sleep 301'), "an earlier command's server").toBe(true);
});

it('deletes what was rewound at the next prompt, and lists a file too large for a patch', async () => {
  const rig = await createRig({ ownSandbox: true, settings });
  const session = await rig.open();
  const turnId = await run(rig, session, 'head -c 20000000 /dev/urandom > big');
  const changes = await readChanges({ session });
  expect(changes.files).toEqual([{ path: 'big', change: 'create' }]);
  expect(() => changes.patch).toThrow(OpenCodeStdioLimitError);
  await expect(exportSession({ session })).rejects.toThrow(/`files: false`/);
  expect((await exportSession({ session, files: false })).length).toBeLessThan(100_000);

  await rewind({ session, turnId });
  await run(rig, session, 'true');

  expect(parseInt(sh(rig.stateDir(), 'du -sk changes.git'))).toBeLessThan(1000);
  expect(rig.journals()).not.toContain('urandom');
  await expect(redo({ session })).rejects.toThrow(/no rewind to redo/);
});

it('names what it cannot read, and restores through read-only folders', async context => {
  // Even root cannot read every file in there.
  requireProgram(context, 'bubblewrap', await isBubblewrapAvailable());
  const rig = await createRig({
    settings: { ...settings, modelTransport: 'host' },
    sandbox: { isolation: 'bubblewrap', readOnlyPaths: INSTALLED_OPENCODE.readOnlyPaths },
  });
  const session = await rig.open();
  const inside = command => rig.sandbox.run({ command, workingDirectory: rig.workDir });
  await inside('mkdir d; echo x | tee key later d/a; chmod 0 key');
  const modes = async () => (await inside('stat -c "%n %a %s" key later d d/*')).stdout;
  const start = await modes();
  const work = '! cat key && chmod 0 later && echo y | tee -a d/a d/b && chmod -R a-w d';
  const turnId = await run(rig, session, work);

  const unreadable = { path: 'key', reason: 'unreadable' };
  expect((await readChanges({ session })).untracked).toEqual([unreadable]);
  expect((await rewind({ session, turnId })).kept).toEqual([{ type: 'file', ...unreadable }]);
  expect(await modes()).toBe(start);
});

it('finishes a rewind that is under way before the session is destroyed', async () => {
  const rig = await createRig({ ownSandbox: true, settings });
  const session = await rig.open();
  const turnId = await run(rig, session, 'seq 3000 | xargs touch');

  const rewinding = rewind({ session, turnId }).catch(error => error);
  await expect.poll(() => rig.exists('1'), { interval: 1 }).toBe(false);
  await session.destroy();
  await rewinding;

  expect(readdirSync(rig.workDir)).toEqual([]);
});

/** Leaves `a` and `b` rewound, `c` empty, and the daemon dead. */
async function killDuringRewind() {
  const rig = await createRig({ ownSandbox: true, settings });
  let isGone = false;
  const spawn = options =>
    isGone ? Promise.reject(new Error('Gone')) : rig.sandbox.spawn(options);
  let session = await rig.open();
  for (const name of ['a', 'b', 'c', 'd']) rig.write(name, `old ${name}`);
  const [c, d] = sh(rig.workDir, 'git hash-object c d')
    .split('\n')
    .map(id => join(rig.stateDir(), 'changes.git/objects', id.slice(0, 2), id.slice(2)));
  const turnId = await run(rig, session, 'echo new | tee a b c d');
  const resumeFrom = viaJson(await session.detach());
  session = await rig.open(
    { resumeFrom, sandboxSession: { ...rig.sandbox, spawn } },
    rig.createAgent({ settings: { reconnectTimeoutMs: 1 } }),
  );
  const block = object => sh('/', `mv '${object}' '${object}.saved'; mkfifo '${object}'`);
  const unblock = object => renameSync(`${object}.saved`, object);

  // The daemon checks each old content before it writes any. A pipe holds it at the last, that of `d`.
  block(d);
  const rewinding = rewind({ session, turnId }).catch(error => error);
  const pipe = await open(d, 'w');
  // With a pipe in place of the old content of `c`, it then stops for good while writing that file.
  block(c);
  unblock(d);
  await pipe.writeFile(readFileSync(d));
  await pipe.close();
  await expect.poll(() => rig.read('c')).toBe('');
  isGone = true;
  rig.kill();
  await rewinding;
  unblock(c);
  isGone = false;
  return { rig, session, resumeFrom };
}

it('turns a rewind back when the daemon is killed halfway, except for a later edit', async () => {
  const { rig, resumeFrom } = await killDuringRewind();
  rig.write('b', 'mine\n');

  const session = await rig.open({ resumeFrom });
  expect(sh(rig.workDir, 'cat a b c')).toBe('new\nmine\nnew\n');
  expect(await readHistory({ session })).toHaveLength(1);
});

it('turns back a rewind whose daemon was killed before it destroys the session', async () => {
  const { rig, session } = await killDuringRewind();
  await session.destroy();
  expect(sh(rig.workDir, 'cat a b c')).toBe('new\nnew\nnew\n');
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
  sh(bin, 'for tool in sh dd env mkfifo mktemp rm sleep; do ln -s "$(command -v $tool)" .; done');
  const spawn = options =>
    rig.sandbox.spawn({ ...options, command: `export PATH='${bin}'; ${options.command}` });
  const session = await rig.open({ sandboxSession: { ...rig.sandbox, spawn } });

  expect((await rig.ask(session, 'Hi')).error.message).toMatch(/needs `git`/);
  expect(rig.model.requests).toEqual([]);
  await expect(readChanges({ session })).rejects.toThrow(/needs `git`/);
});
