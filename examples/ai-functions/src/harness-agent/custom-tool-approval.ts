// A host tool can need approval too. This one is denied, and the model is told why.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { tool } from 'ai';
import { z } from 'zod';
import { print } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

let deploys = 0;
const deploy = tool({
  description: 'Deploy the project',
  inputSchema: z.object({}),
  execute: () => ({ release: ++deploys }),
});

const replies = [
  useTool('deploy', {}),
  onSeeing('frozen until Monday', 'Deploys are frozen until Monday.'),
];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent({
    ...defaults,
    tools: { deploy },
    toolApproval: { deploy: 'user-approval' },
  });
  const session = await agent.createSession();
  try {
    const paused = await agent.generate({ session, prompt: 'Call the deploy tool now.' });
    const request = paused.content.find(part => part.type === 'tool-approval-request');
    assert(request, 'No approval was requested.');

    const { text } = await agent.continueGenerate({
      session,
      toolApprovalContinuations: [
        {
          type: 'tool-approval-response',
          approvalId: request.approvalId,
          approved: false,
          reason: 'Deploys are frozen until Monday.',
        },
      ],
    });
    print('text', text);
    assert.match(text, /Monday/);
    assert.equal(deploys, 0);
  } finally {
    await session.destroy();
  }
});
