// A command's output while it runs, as the chunks that `useChat` shows.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { liveToolOutput } from '@ai-sdk/harness-opencode-stdio';
import { toUIMessageStream } from 'ai';
import { print } from '../lib/print.ts';
import { useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const command = 'for n in 1 2 3; do echo $n; sleep 0.3; done';
const replies = [useTool('bash', { command }), 'Counted.'];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent(defaults);
  const session = await agent.createSession();
  try {
    const result = await agent.stream({ session, prompt: `Run exactly \`${command}\`.` });
    let updates = 0;
    const chunks = toUIMessageStream({ stream: result.fullStream.pipeThrough(liveToolOutput()) });
    for await (const chunk of chunks) {
      if (chunk.type === 'error') throw new Error(chunk.errorText);
      if (chunk.type === 'tool-output-available' && chunk.preliminary)
        print(`update ${++updates}`, chunk.output);
    }
    assert(updates > 0, 'No output came before the command ended.');
  } finally {
    await session.destroy();
  }
});
