// OpenCode in a Vercel Sandbox with no exposed port. Type-checked, but not tried against the
// service. It needs VERCEL_OIDC_TOKEN (`vercel env pull`), which also serves for the AI Gateway.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { openCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { createVercelSandbox } from '@ai-sdk/sandbox-vercel';
import { printStream } from '../lib/print.ts';

const agent = new HarnessAgent({
  harness: openCodeStdio,
  sandbox: createVercelSandbox({ runtime: 'node24' }),
  model: process.env.EXAMPLE_MODEL,
});
const session = await agent.createSession();
try {
  const prompt = 'Run `uname -s` and tell me what it printed.';
  assert.match(await printStream(await agent.stream({ session, prompt })), /Linux/);
} finally {
  await session.destroy();
}
