// The name of a built-in tool narrows the types of its input and output.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { print } from '../lib/print.ts';
import { useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [useTool('bash', { command: 'exit 7' }), 'It exited with 7.'];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent(defaults);
  const session = await agent.createSession();
  try {
    const result = await agent.stream({ session, prompt: 'Run exactly `exit 7`, once.' });
    const exitCodes: (number | null)[] = [];
    for await (const part of result.fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'tool-call' && !part.dynamic && part.toolName === 'bash') {
        print('command', part.input.command);
      }
      if (part.type === 'tool-result' && !part.dynamic && part.toolName === 'bash') {
        print('exit code', part.output.exitCode);
        exitCodes.push(part.output.exitCode);
      }
    }
    assert.deepEqual(exitCodes, [7]);
  } finally {
    await session.destroy();
  }
});
