import { execFileSync, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { requireProgram } from '../../../../test-kit/src/require-program.ts';
import { createLocalSandbox, isBubblewrapAvailable } from '../../index.ts';
import {
  commandLines,
  createTestSession,
  inOtherProcess,
  output,
  temporaryDirectory,
} from '../../testing/helpers.ts';

vi.mock('node:child_process', async original => {
  const actual = await original();
  return { ...actual, spawn: vi.fn(actual.spawn) };
});

let home;
const sh = command =>
  execFileSync('sh', ['-ec', command], { cwd: home, encoding: 'utf8', stdio: 'pipe' });

beforeEach(async context => {
  requireProgram(context, 'bubblewrap', await isBubblewrapAvailable());
  home = await temporaryDirectory();
  writeFileSync(
    join(home, 'config'),
    '[user]\nname = Dev\nemail = dev@example.com\n[protocol "file"]\nallow = always\n',
  );
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, 'config'));
  sh(`for name in plain main lib; do git init -q -b main $name; git -C $name commit -q --allow-empty -m first; done
    cd main; git submodule -q add ../lib libs/sub; git commit -qm sub
    git worktree add -q ../tree; git worktree add -q ../other; git -C ../tree submodule -q update --init`);
});
afterEach(() => vi.unstubAllEnvs());

const open = async project =>
  createTestSession(
    createLocalSandbox({ root: await temporaryDirectory(), project: join(home, project) }),
  );

/** The commands that failed for any reason but a mount, or did not fail at all. */
async function notRefused(session, commands) {
  const results = [];
  for (const command of commands) {
    const { exitCode, stderr } = await session.run({
      command,
      workingDirectory: 'project',
      env: { LC_ALL: 'C' },
    });
    if (exitCode === 0 || !/Read-only file system|resource busy|cross-device/.test(stderr))
      results.push(`${command}: exit ${exitCode} ${stderr}`);
  }
  return results;
}

const changesTo = (...paths) =>
  paths.flatMap(path => [`echo x >> ${path}`, `echo x > new && mv new ${path}`]);
const renamesOf = (...paths) => paths.map(path => `mv ${path} ${path}-old`);
const allFiles = () =>
  sh('find . -printf "%p %y %m\\n" | sort; find . -type f -exec cksum {} + | sort');
const gitPath = name => `"$(git rev-parse --git-path ${name})"`;

it.each(['plain', 'main', 'tree', 'main/libs/sub', 'tree/libs/sub'])(
  'keeps the hooks and config of %s from changing',
  async project => {
    const names = ['hooks/pre-commit', 'config', 'config.worktree', 'commondir'];
    expect(
      await notRefused(await open(project), [
        ...changesTo(...names.map(gitPath)),
        ...renamesOf('.git', gitPath('hooks'), '"$(git rev-parse --absolute-git-dir)"'),
        'git config core.fsmonitor x',
        `ln ${gitPath('config')} alias`,
        `mkdir -p ${gitPath('modules/new')}`,
        'mkdir -p "$(git rev-parse --git-common-dir)/worktrees/new"',
      ]),
    ).toEqual([]);
  },
);

it.each(['main', 'tree'])('protects the submodule in %s', async project => {
  const inModule = name => gitPath(`modules/libs/sub/${name}`);
  expect(
    await notRefused(await open(project), [
      ...changesTo('libs/sub/.git', ...['config', 'commondir', 'hooks/pre-commit'].map(inModule)),
      ...renamesOf('libs', 'libs/sub', gitPath('modules'), gitPath('modules/libs/sub')),
    ]),
  ).toEqual([]);
});

it("protects the main checkout's and the other worktrees' data from a worktree", async () => {
  const paths = [
    'commondir',
    'config.worktree',
    'modules/libs/sub/config',
    'worktrees/other/commondir',
  ];
  expect(
    await notRefused(
      await open('tree'),
      changesTo('.git', ...paths.map(path => join(home, 'main/.git', path))),
    ),
  ).toEqual([]);
});

it('opens no hooks because a .git file in the project names them', async () => {
  const hooks = join(home, 'main/.git/modules/libs/sub/hooks');
  sh(`mkdir tree/odd; echo 'gitdir: ${hooks}' > tree/odd/.git`);
  expect(await notRefused(await open('tree'), changesTo(`${hooks}/pre-commit`))).toEqual([]);
});

it('protects each repository in a project that holds several', async () => {
  sh('mkdir -p all/group; mv plain all/group/one');
  expect(
    await notRefused(await open('all'), [
      ...changesTo('group/one/.git/config', 'group/one/.git/hooks/pre-commit'),
      ...renamesOf('group', 'group/one'),
    ]),
  ).toEqual([]);
});

it('protects what the config includes, whether or not it exists or applies yet', async () => {
  sh(`cd plain; mkdir etc; printf '[include]\npath = nested\n' > 'etc/my config'
    git config include.path '../etc/my config'; git config includeIf.onbranch:later.path ../absent/file`);
  expect(
    await notRefused(await open('plain'), [
      ...changesTo("'etc/my config'", 'etc/nested'),
      'mkdir -p absent && echo x > absent/file',
      ...renamesOf('etc', 'absent'),
    ]),
  ).toEqual([]);
});

it.each([
  ['its own config', 'plain', 'git -C plain config core.hooksPath tools/hooks'],
  ["the user's config", 'plain', 'git config --global core.hooksPath tools/hooks'],
  ['a repository around it', 'plain/app', 'git -C plain config core.hooksPath app/tools/hooks'],
])('protects a hooks directory in the project that %s names', async (_name, project, setUp) => {
  sh(`mkdir -p ${project}/tools; ${setUp}`);
  expect(
    await notRefused(await open(project), [
      'mkdir -p tools/hooks && echo x > tools/hooks/pre-commit',
      ...renamesOf('tools', 'tools/hooks'),
    ]),
  ).toEqual([]);
});

it('protects the script that a hook links to', async () => {
  sh('cd plain; mkdir bin; echo : > bin/check; ln -s ../../bin/check .git/hooks/pre-commit');
  expect(
    await notRefused(await open('plain'), [...changesTo('bin/check'), ...renamesOf('bin')]),
  ).toEqual([]);
});

it.each([
  ['.git/hooks', 'hooks', '../hooks'],
  ['.git/config', 'settings', '../settings'],
  ['.git', 'data', 'data'],
])('holds %s in place if it is a symbolic link', async (link, target, text) => {
  sh(`cd plain; mv ${link} ${target}; ln -s ${text} ${link}`);
  expect(
    await notRefused(await open('plain'), [
      `rm ${link}`,
      `ln -sfn elsewhere ${link}`,
      ...renamesOf(link, target),
      ...changesTo('.git/hooks/pre-commit', '.git/config'),
    ]),
  ).toEqual([]);
});

it.each([
  ['plain', 'git remote add origin ../lib', 'remote.origin.url'],
  ['plain', 'git push -qu ../lib main:topic', 'branch.main.remote'],
  ['plain', 'git sparse-checkout set docs', 'core.sparseCheckout'],
  ['tree', 'git config my.setting x', 'my.setting'],
  ['tree', 'git sparse-checkout set libs', 'core.sparseCheckout'],
  ['main/libs/sub', 'git remote add second ../lib', 'remote.second.url'],
])('still protects %s after the user has run `%s`', async (project, command, key) => {
  const session = await open(project);
  const value = sh(`cd ${project}; ${command}; git config ${key}`);
  expect(
    await notRefused(session, [
      ...changesTo(gitPath('config'), gitPath('config.worktree')),
      'git config core.fsmonitor x',
    ]),
  ).toEqual([]);
  expect(await output(session, `git -C project/ config ${key}`)).toBe(value);
  await session.destroy();
  expect(sh(`git -C ${project} config ${key}`)).toBe(value);
});

it('gives no chance to a process that waits for the user to change the config', async () => {
  const session = await open('plain');
  const waiting = await session.spawn({
    workingDirectory: 'project',
    command: `echo; until [ -e done ]; do
      for file in .git/config .git/config.lock .git/*/config.lock; do
        [ -e $file ] && echo '[core]pager=planted' >> $file
      done 2>/dev/null
    done; true`,
  });
  await waiting.stdout.getReader().read();
  sh('cd plain; for count in $(seq 50); do git config my.count $count; done; touch done');
  expect(await waiting.wait()).toEqual({ exitCode: 0 });
  expect(sh('git -C plain config --local --list')).toMatch(/^(?!.*planted).*my\.count=50/s);
});

it("runs on, protected, through the user's housekeeping", async () => {
  const session = await open('plain');
  sh('cd plain; git gc -q; git worktree add -q ../new; git worktree remove ../new; git fsck');
  expect(sh('git -C plain worktree list --porcelain')).not.toMatch(/\n\nworktree/);
  expect(await notRefused(session, ['mkdir -p .git/worktrees/new'])).toEqual([]);
});

it("runs on when the user removes the repository's last worktree", async () => {
  sh('git -C plain worktree add -q ../last');
  const session = await open('plain');
  sh('git -C plain worktree remove ../last');
  expect(await notRefused(session, ['mkdir -p .git/worktrees/new'])).toEqual([]);
  await session.destroy();
  expect(sh('find plain/.git -name worktrees')).toBe('');
});

it('takes back what `git init` makes of the link, and shuts others out until then', async () => {
  sh('chmod 640 plain/.git/config');
  const before = allFiles();
  const session = await open('plain');
  sh('git -C plain init -q');
  expect(sh('stat -c %a plain/.git/protected-config')).toBe('700\n');
  await session.destroy();
  expect(allFiles()).toBe(before);
});

it('waits for a git that is writing the config when the sandbox starts', async () => {
  sh('touch -d tomorrow plain/.git/config.lock');
  const release =
    'until [ -d plain/.git/protected-config ]; do sleep 0.01; done; rm plain/.git/config.lock';
  const writer = spawn('sh', ['-c', release], { cwd: home });
  onTestFinished(() => void writer.kill());
  const session = await open('plain');
  sh('git -C plain config my.setting x');
  expect(await output(session, 'git -C project config my.setting')).toBe('x\n');
});

it.each([
  ['.git/config', "sed -i 's/bare/Bare/' .git/config"],
  ['.git/hooks', 'rm -r .git/hooks'],
  ['my settings', 'echo > new; mv new "my settings"'],
])('stops when the user replaces %s, and protects it again when resumed', async (path, command) => {
  sh('cd plain; touch "my settings"; git config include.path "../my settings"');
  const provider = createLocalSandbox({
    root: await temporaryDirectory(),
    project: join(home, 'plain'),
  });
  const session = await createTestSession(provider);
  const sleeper = await session.spawn({ command: 'sleep 300' });
  sh(`cd plain; ${command}`);
  expect((await sleeper.wait()).exitCode).not.toBe(0);
  await expect(session.run({ command: 'true' })).rejects.toMatchObject({
    code: 'stopped',
    message: expect.stringContaining(`project/${path}`),
  });
  const resumed = await provider.resumeSession({ sessionId: session.id });
  const paths = ['.git/config', '.git/hooks/pre-commit', '"my settings"'];
  expect(await notRefused(resumed, changesTo(...paths))).toEqual([]);
});

it('starts no command between such a change and its next look', async () => {
  const session = await open('plain');
  sh('rm -r plain/.git/hooks');
  await expect(session.run({ command: 'mkdir project/.git/hooks' })).rejects.toThrow('.git/hooks');
});

it.each([
  ['a lock that git left', 'touch -d yesterday .git/config.lock'],
  ['a link out of the project', 'mkdir ../outside; ln -s ../../outside .git/protected-config'],
  ['a file', 'touch .git/protected-config'],
])('protects the config where it stands if %s is in the way', async (_name, setUp) => {
  sh(`cd plain; ${setUp}`);
  const before = allFiles();
  const session = await open('plain');
  expect(await notRefused(session, changesTo('.git/config', '.git/config.worktree'))).toEqual([]);
  await output(session, 'rm project/new');
  expect(sh('find . -path "./outside/*"')).toBe('');
  await session.destroy();
  expect(allFiles()).toBe(before);
});

function runAsPlainUser(command) {
  const user = userInfo().uid === 0 ? 65534 : undefined;
  sh(`mkdir bin; cp '${process.execPath}' bin/node; chown -R ${user ?? userInfo().uid} .`);
  return inOtherProcess(
    {
      settings: { project: join(home, 'plain'), network: false },
      sessionId: 'a',
      command: `cd project; ${command}`,
      finish: 'destroy',
      user,
    },
    { HOME: home, PATH: `${home}/bin:${process.env.PATH}` },
  );
}

it('protects a project for a user who is not root', async () => {
  const printed = await runAsPlainUser('git config core.bare; rm .git/config; git config a.b c');
  expect(printed).toMatch(/^false\n.*resource busy\n.*Read-only file system/);
});

it('lets no command leave the mounts behind in namespaces of its own', async () => {
  // Linux holds a mount point in place only against processes in whose namespace it is one.
  const leave = `mount -t tmpfs none /tmp; cd /tmp; mkdir old usr proc; cp -P /bin /lib* .
    mount --rbind /usr usr; mount --rbind /proc proc; /sbin/pivot_root . old; umount -l /old
    mv /proc/self/fd/3/hooks /proc/self/fd/3/moved`;
  const printed = await runAsPlainUser(`unshare -Urm sh -ec '${leave}' 3<.git`);
  expect(sh('find plain/.git -name moved')).toBe('');
  expect(printed).toContain('unshare failed');
});

it('leaves nothing running or changed if it cannot hold a link', async () => {
  const { spawn: real } = await vi.importActual('node:child_process');
  vi.mocked(spawn).mockImplementation((program, args, options) =>
    real(program, program === 'nsenter' ? ['--unknown'] : args, options),
  );
  onTestFinished(() => void vi.mocked(spawn).mockImplementation(real));
  const before = allFiles();
  await expect(open('plain')).rejects.toThrow(/--unknown.*util-linux/s);
  expect(allFiles()).toBe(before);
  expect((await commandLines()).filter(line => line.includes(home))).toEqual([]);
});

it.each([
  ['hooks among all its files', 'git config core.hooksPath .', /would have to be read-only/],
  [
    'a config that git cannot read',
    'echo "[include" >> .git/config',
    /Git cannot read .*\.git\/config/,
  ],
])('refuses a project with %s', async (_name, setUp, message) => {
  sh(`cd plain; ${setUp}`);
  await expect(open('plain')).rejects.toThrow(message);
});

it.each([
  ['main', '.'],
  ['main', 'libs/sub'],
  ['tree', '.'],
  ['tree', 'libs/sub'],
  ['main/libs/sub', '.'],
])('lets git branch, commit, stash and rebase in %s, at %s', async (project, directory) => {
  await output(
    await open(project),
    `set -e; cd project/${directory}
    git checkout -qb base; git checkout -qb topic
    mkdir -p libs; echo 1 > one; git add one; git mv one libs/one; git commit -qm One
    git checkout -q base; echo 2 > two; git add two; git commit -qm Two
    echo 3 > two; git stash -q; git checkout -q topic; git rebase -q base; git stash pop -q
    git commit -qam Three; git branch -qD base`,
  );
  expect(sh(`git -C ${project}/${directory} log -3 --format=%s`)).toBe('Three\nOne\nTwo\n');
});

it('shows git no placeholder, inside or outside', async () => {
  sh("git -C main config include.path '../local [1].config'");
  const session = await open('main');
  expect(await output(session, 'git -C project status --porcelain')).toBe('');
  expect(sh('git -C main status --porcelain')).toBe('');
});

it.each([
  ['plain', 'stop'],
  ['main', 'destroy'],
  ['tree', 'destroy'],
])('leaves %s as it was after %s', async (project, end) => {
  sh(`git -C ${project} config include.path ${join(home, project, 'local.config')}`);
  const before = allFiles();
  await (await open(project))[end]();
  expect(allFiles()).toBe(before);
});

it('leaves a project that it refuses as it was', async () => {
  sh('git -C plain config core.hooksPath .');
  const before = allFiles();
  await expect(open('plain')).rejects.toThrow('read-only');
  expect(allFiles()).toBe(before);
});

it('keeps the placeholders until the last sandbox on the project has stopped', async () => {
  const before = allFiles();
  const [first, second] = [await open('plain'), await open('plain')];
  await first.destroy();
  expect(await notRefused(second, ['echo x > .git/commondir'])).toEqual([]);
  await second.destroy();
  expect(allFiles()).toBe(before);
});

it('keeps what the user has put in a placeholder', async () => {
  const session = await open('plain');
  sh('git -C plain worktree add -q ../new; echo "[a]b=c" >> plain/.git/config.worktree');
  await session.destroy();
  expect(sh('git -C new log --format=%s; cat plain/.git/config.worktree')).toBe('first\n[a]b=c\n');
});

it('keeps the config that an editor has saved over the link', async () => {
  const session = await open('plain');
  sh("cd plain; sed -i '$a [my]setting=x' .git/config");
  await session.destroy();
  expect(sh('cd plain; git config my.setting; find .git -name "*config*"')).toBe(
    'x\n.git/config\n',
  );
});

it('keeps a backup that the user has made by renaming the link', async () => {
  const original = sh('cat plain/.git/config');
  const session = await open('plain');
  sh('cd plain; git init -q; sed -i.bak s/bare/Bare/ .git/config');
  await session.destroy();
  expect(sh('cat plain/.git/config.bak')).toBe(original);
  expect(sh('cd plain; find .git -perm -o+w; git config core.filemode')).toBe('true\n');
});

it('leaves the config linked while it is locked, and puts it back at the next stop', async () => {
  const before = allFiles();
  const session = await open('plain');
  const lock = `${sh('realpath plain/.git/config').trim()}.lock`;
  sh(`cp plain/.git/config ${lock}; touch -d yesterday ${lock}`);
  await session.stop();
  sh(`mv ${lock} ${lock.slice(0, -'.lock'.length)}`);
  await session.destroy();
  expect(allFiles()).toBe(before);
});
