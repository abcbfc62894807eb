// With `allow-edits`, a shell command waits for approval. With `allow-reads`, edits wait too.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { print } from '../lib/print.ts';
import { useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [useTool('bash', { command: 'touch approved.txt' }), 'Created.'];

await run(replies, async ({ defaults, project }) => {
  const agent = new HarnessAgent({ ...defaults, permissionMode: 'allow-edits' });
  const session = await agent.createSession();
  try {
    const paused = await agent.generate({ session, prompt: 'Run exactly `touch approved.txt`.' });
    const request = paused.content.find(part => part.type === 'tool-approval-request');
    assert(request, 'No approval was requested.');
    print('approving', request.toolCall.input);
    assert(!existsSync(join(project, 'approved.txt')), 'The command ran without approval.');

    await agent.continueGenerate({
      session,
      toolApprovalContinuations: [
        { type: 'tool-approval-response', approvalId: request.approvalId, approved: true },
      ],
    });
    assert(existsSync(join(project, 'approved.txt')), 'The approved command did not run.');
  } finally {
    await session.destroy();
  }
});
