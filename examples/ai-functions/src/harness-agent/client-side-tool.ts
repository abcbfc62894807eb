// A tool with no `execute` pauses the turn until someone else, such as a browser, has the result.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { tool } from 'ai';
import { z } from 'zod';
import { print } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const locate = tool({
  description: "Get the user's city",
  inputSchema: z.object({}),
  outputSchema: z.string(),
});

const replies = [useTool('locate', {}), onSeeing('Reykjavik', 'You are in Reykjavik.')];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent({ ...defaults, tools: { locate } });
  const session = await agent.createSession();
  try {
    const paused = await agent.generate({ session, prompt: 'Use the locate tool: where am I?' });
    const call = paused.toolCalls.find(({ toolName }) => toolName === 'locate');
    assert(call && session.hasUnfinishedTurn(), 'The turn did not pause at the tool.');

    const { toolCallId, toolName } = call;
    const { text } = await agent.continueGenerate({
      session,
      toolResultContinuations: [
        { type: 'tool-result', toolCallId, toolName, output: { type: 'text', value: 'Reykjavik' } },
      ],
    });
    print('text', text);
    assert.match(text, /Reykjav/);
  } finally {
    await session.destroy();
  }
});
