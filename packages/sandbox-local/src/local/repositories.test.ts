import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { requireProgram } from '../../../test-kit/src/require-program.ts';
import { createExecSandbox, createLocalSandbox, isBubblewrapAvailable } from '../index.ts';
import { createTestSession, output, temporaryDirectory } from '../testing/helpers.ts';

let home;
const sh = command =>
  execFileSync('sh', ['-ec', command], { cwd: home, encoding: 'utf8', stdio: 'pipe' });

beforeEach(async context => {
  requireProgram(context, 'bubblewrap', await isBubblewrapAvailable());
  home = await temporaryDirectory();
  writeFileSync(
    join(home, 'config'),
    '[user]\nname = "Zoë O\'Dev"\nemail = dev@example.com\n[protocol "file"]\nallow = always\n',
  );
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, 'config'));
  for (const name of ['GIT_AUTHOR_NAME', 'GIT_AUTHOR_EMAIL']) vi.stubEnv(name, undefined);
  sh(`for name in main lib; do git init -q $name; git -C $name commit -q --allow-empty -m first; done
    cd main; git submodule -q add ../lib sub; git commit -qm sub; echo secret > .env
    git worktree add -q -b mine '../my tree'; git worktree add -q ../other; git -C '../my tree' submodule -q update --init`);
});
afterEach(() => vi.unstubAllEnvs());

const open = async (project, create = createLocalSandbox) =>
  createTestSession(create({ root: await temporaryDirectory(), project: join(home, project) }));

it.each(['main', 'my tree', 'main/sub', 'my tree/sub'])(
  "commits in %s under the host's name",
  async project => {
    const session = await open(project);
    await output(
      session,
      'cd project && echo 1 > new && git add new && git commit -qm Change && git status',
    );
    expect(sh(`git -C '${project}' log -1 --format='%s %an %ae'`)).toBe(
      "Change Zoë O'Dev dev@example.com\n",
    );
  },
);

it.each(['echo x > .git/hooks/pre-commit', 'git config core.fsmonitor x'])(
  'refuses `%s`',
  async command => {
    const { stderr } = await (
      await open('main')
    ).run({ command, workingDirectory: 'project', env: { LC_ALL: 'C' } });
    expect(stderr).toMatch(/Read-only file system|resource busy/);
  },
);

it("hides the main checkout from a worktree, and keeps the other worktrees' data", async () => {
  const session = await open('my tree');
  await session.run({ command: 'git -C project worktree prune' });
  expect(await session.readTextFile({ path: join(home, 'main/.env') })).toBeNull();
  expect(sh('git -C other log -1 --format=%s')).toBe('sub\n');
});

it.each(['lib/.git', 'main/.git/worktrees/other', 'main/.git/modules/sub'])(
  'does not show %s because a .git file names it',
  async target => {
    sh(`mkdir plain; echo 'gitdir: ${join(home, target)}' > plain/.git`);
    expect(
      await (await open('plain')).readTextFile({ path: join(home, target, 'HEAD') }),
    ).toBeNull();
  },
);

it('works on a checkout on the other side of a prefix, and keeps it', async () => {
  const create = settings =>
    createExecSandbox({ command: ['env', '-i', `PATH=${process.env.PATH}`], ...settings });
  const session = await open('my tree', create);
  await output(session, 'git -C project commit -q --allow-empty -m Remote');
  await session.destroy();
  expect(sh("git -C 'my tree' log -1 --format=%s")).toBe('Remote\n');
  await expect(open('typo', create)).rejects.toThrow('existing directory on the other side');
});
