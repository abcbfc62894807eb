import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { requireProgram } from '../../../../test-kit/src/require-program.ts';
import { createLocalSandbox, isBubblewrapAvailable } from '../../index.ts';
import { createTestSession, output, temporaryDirectory } from '../../testing/helpers.ts';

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
  [
    'a link that it could replace',
    'mv .git/hooks hooks; ln -s ../hooks .git/hooks',
    /symbolic link .*\.git\/hooks.*core\.hooksPath/,
  ],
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

const allFiles = () => sh('find . | sort; find . -type f -exec cksum {} + | sort');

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
  sh('cd plain; mv .git/hooks hooks; ln -s ../hooks .git/hooks');
  const before = allFiles();
  await expect(open('plain')).rejects.toThrow('symbolic link');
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
  expect(sh('git -C new log --format=%s; git config -f plain/.git/config.worktree a.b')).toBe(
    'first\nc\n',
  );
});
