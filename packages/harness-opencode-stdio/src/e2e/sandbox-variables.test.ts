import { createLocalSandbox } from '@ai-sdk/sandbox-local';
import { expect, it } from 'vitest';
import { withHabit } from '@ai-sdk/test-kit';
import { bash, createRig, UPLINKS } from './rig.ts';

it.each(UPLINKS)('gives commands the variables of the latest resume, over %s', async uplink => {
  const rig = await createRig({ uplink, sandbox: { env: { GITHUB_TOKEN: 'old', GONE: 'old' } } });
  const first = await rig.open();
  rig.model.script('Ready.');
  await rig.ask(first, 'Start.');
  const resumeFrom = await first.detach();

  const { GONE: _gone, ...env } = { ...rig.localSettings.env, GITHUB_TOKEN: 'new' };
  const local = createLocalSandbox({ ...rig.localSettings, env });
  const provider = uplink === 'files' ? withHabit(local, 'ignores stdin') : local;
  const sandboxSession = await provider.resumeSession({ sessionId: rig.run });
  rig.model.script({ toolCalls: [bash('echo "$GITHUB_TOKEN ${GONE-unset}" > seen')] }, 'Done.');
  await rig.ask(await rig.open({ resumeFrom, sandboxSession }), 'Look.');

  expect(rig.read('seen')).toBe('new unset\n');
});
