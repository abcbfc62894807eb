// A sandbox with no network at all, for which the host makes the model calls. Needs bubblewrap.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createLocalSandbox } from '@ai-sdk/sandbox-local';
import { printStream } from '../lib/print.ts';
import { useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const command = `node -p 'Object.keys(os.networkInterfaces()).join()' | tee interfaces.txt`;

const replies = [useTool('bash', { command }), 'There is only loopback.'];

await run(replies, async ({ defaults, sandboxSettings, project }) => {
  const agent = new HarnessAgent({
    ...defaults,
    sandbox: createLocalSandbox({ ...sandboxSettings, isolation: 'bubblewrap', network: false }),
  });
  const session = await agent.createSession();
  try {
    await printStream(await agent.stream({ session, prompt: `Run exactly this: ${command}` }));
    const interfaces = await readFile(join(project, 'interfaces.txt'), 'utf8');
    assert.equal(interfaces.trim(), 'lo');
  } finally {
    await session.destroy();
  }
});
