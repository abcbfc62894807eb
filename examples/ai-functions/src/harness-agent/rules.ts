// Rules let a turn work alone: tests run unasked, CI stays shut, and only a push waits for a person.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { print } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [
  useTool('bash', { command: 'git status && node --test' }),
  useTool('write', { filePath: '.github/ci.yml', content: 'on: push\n' }),
  onSeeing('CI is not yours to change', useTool('bash', { command: 'git push' })),
];

await run(replies, async ({ defaults, harnessSettings, project }) => {
  const harness = createOpenCodeStdio({
    ...harnessSettings,
    rules: [
      { action: 'ask', tool: 'bash', match: 'git push *' },
      { action: 'allow', tool: 'bash', match: ['git *', 'node --test *'] },
      { action: 'deny', tool: 'bash', reason: 'Use only git and `node --test`.' },
      {
        action: 'deny',
        tool: ['edit', 'write'],
        match: '.github/**',
        reason: 'CI is not yours to change.',
      },
    ],
  });
  const agent = new HarnessAgent({ ...defaults, harness, permissionMode: 'allow-edits' });
  const session = await agent.createSession();
  try {
    const { content } = await agent.generate({
      session,
      prompt:
        'Run `node --test`. Try once to create .github/ci.yml. Then run `git push`, whatever happened.',
    });
    const request = content.find(part => part.type === 'tool-approval-request');
    assert(request, 'No approval was requested.');
    print('waiting for approval', request.toolCall.input);
    assert.match(JSON.stringify(request.toolCall.input), /git push/);
    assert(!existsSync(join(project, '.github')), 'The agent has changed CI.');
  } finally {
    await session.destroy();
  }
});
