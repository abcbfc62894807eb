// A sandbox that the caller creates stays the caller's: it outlives the session.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { print } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [
  useTool('read', { filePath: 'motto.txt' }),
  onSeeing('Festina lente', 'It says: Festina lente.'),
];

await run(replies, async ({ defaults }) => {
  const { sandbox: provider, ...settings } = defaults;
  // With `harness`, OpenCode comes from the provider's cache and is not installed once more.
  const sandbox = await provider.createSession({ harness: settings.harness });
  try {
    const path = `${sandbox.defaultWorkingDirectory}/project/motto.txt`;
    await sandbox.writeTextFile({ path, content: 'Festina lente' });

    const agent = new HarnessAgent(settings);
    const session = await agent.createSession({ sandboxSession: sandbox });
    const { text } = await agent
      .generate({ session, prompt: 'Quote motto.txt.' })
      .finally(() => session.destroy());
    print('text', text);
    assert.match(text, /Festina lente/);
    assert.equal(await sandbox.readTextFile({ path }), 'Festina lente');
  } finally {
    await sandbox.destroy();
  }
});
