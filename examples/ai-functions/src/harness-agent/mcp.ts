// OpenCode starts an MCP server in the sandbox, and offers its tools as `<server>_<tool>`.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox } from '@ai-sdk/sandbox-local';
import { printStream } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const mcpServers = {
  stock: { type: 'local', command: ['node', pathOf('../lib/stock-server.ts')] },
};

const replies = [
  useTool('stock_count', { item: 'bolts' }),
  onSeeing('731 in stock', 'There are 731 bolts.'),
];

await run(replies, async ({ defaults, harnessSettings, sandboxSettings }) => {
  // The sandbox must see the server and its dependencies.
  const serverPaths = ['../..', '../../../../node_modules'].map(pathOf);
  const readOnlyPaths = [...(sandboxSettings.readOnlyPaths ?? []), ...serverPaths];
  const agent = new HarnessAgent({
    ...defaults,
    harness: createOpenCodeStdio({ ...harnessSettings, mcpServers }),
    sandbox: createLocalSandbox({ ...sandboxSettings, readOnlyPaths }),
  });
  const session = await agent.createSession();
  try {
    const prompt = 'How many bolts are in the warehouse?';
    assert.match(await printStream(await agent.stream({ session, prompt })), /731/);
  } finally {
    await session.destroy();
  }
});
