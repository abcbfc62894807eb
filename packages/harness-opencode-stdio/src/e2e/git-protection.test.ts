import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readChanges } from '@ai-sdk/harness-opencode-stdio';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { call, INSTALLED_OPENCODE, requireProgram } from '@ai-sdk/test-kit';
import { expect, it, onTestFinished } from 'vitest';
import { createRig } from './rig.ts';

async function openProject(context) {
  requireProgram(context, 'bubblewrap', await isBubblewrapAvailable());
  const project = mkdtempSync(join(tmpdir(), 'project-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const sh = command => execFileSync('sh', ['-ec', command], { cwd: project, encoding: 'utf8' });
  sh('git init -q; git config user.name Dev; git config user.email dev@example.com');
  const rig = await createRig({
    sandbox: { isolation: 'bubblewrap', project, readOnlyPaths: INSTALLED_OPENCODE.readOnlyPaths },
    settings: { trackChanges: true },
    agent: { sandboxConfig: { workDir: 'project' } },
  });
  return { rig, sh, session: await rig.open() };
}

it('lets the agent commit in a project, but not plant a hook or a setting', async context => {
  const { rig, sh, session } = await openProject(context);
  sh('git remote add origin ../elsewhere');
  const command = `echo x > .git/hooks/pre-commit; git config core.fsmonitor x
    git checkout -qb topic && echo 1 > file && git add -A && git commit -qm Change`;
  rig.model.script({ toolCalls: [call('bash', { command })] }, 'Done.');

  await rig.ask(session, 'Go');

  expect(sh('ls .git/hooks').split('\n')).not.toContain('pre-commit');
  expect(sh('cat .git/config')).not.toContain('fsmonitor');
  expect(sh('git log --format=%s --name-only topic')).toBe('Change\n\nfile\n');
  expect((await readChanges({ session })).files.map(({ path }) => path)).toEqual(['file']);
});

it('names the path whose protection the user has ended, and goes on once rejoined', async context => {
  const { rig, sh, session } = await openProject(context);
  const plant = 'mkdir -p .git/hooks; echo x > .git/hooks/pre-commit';
  rig.model.script(
    {
      content: 'Thinking',
      chunkSize: 4,
      pause: { after: 'Thin', until: Promise.withResolvers().promise },
    },
    { toolCalls: [call('bash', { command: plant })] },
    'Done.',
  );

  const asking = rig.ask(session, 'Go');
  await expect.poll(() => rig.model.requests.length, { timeout: 60_000 }).toBe(1);
  sh('rm -r .git/hooks');
  expect((await asking).error.message).toMatch(/\.git\/hooks.*resumeSession/);
  await rig.observed.provider.resumeSession({ sessionId: rig.run });
  expect((await rig.proceed(await rig.rejoin())).text).toContain('Done.');
  expect(sh('ls .git/hooks')).toBe('');
});
