// From an issue and a repository to a patch, a transcript and the cost, under a cap. With a key:
//   node issue-bot.ts <repository> <file with the issue's text> <directory for the results>
// It works on a clone, so the repository stays as it is.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio, readChanges, readHistory } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox } from '@ai-sdk/sandbox-local';
import { print } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const [repository, issueFile, results] = process.argv.slice(2);
assert(
  !repository || (issueFile && results),
  'Pass a repository, an issue and a directory, or nothing.',
);
const issue = issueFile
  ? new TextDecoder().decode(await readFile(issueFile))
  : 'sum(2, 3) gives -1.';

const replies = [
  useTool('edit', { filePath: 'sum.mjs', oldString: 'a - b', newString: 'a + b' }),
  useTool('bash', { command: 'node --test --test-reporter=spec' }),
  onSeeing('pass 1', 'sum() subtracted. It now adds, and the test passes.'),
];

await run(replies, async ({ defaults, harnessSettings, sandboxSettings, project: sample }) => {
  const project = repository ? join(sample, '../clone') : sample;
  if (repository)
    execFileSync('git', ['clone', '--quiet', '--no-hardlinks', '--', repository, project]);
  const agent = new HarnessAgent({
    ...defaults,
    harness: createOpenCodeStdio({
      ...harnessSettings,
      trackChanges: true,
      maxCostUsd: 2,
      maxDurationMs: 15 * 60_000,
    }),
    sandbox: createLocalSandbox({ ...sandboxSettings, project }),
    instructions: 'Fix the issue with the smallest change, and run the tests.',
    inactiveTools: ['askUserQuestions'],
  });
  const session = await agent.createSession();
  try {
    for await (const part of (await agent.stream({ session, prompt: issue })).fullStream) {
      if (part.type === 'tool-call') print(part.toolName, part.input);
      if (part.type === 'raw') print('live', part.rawValue);
    }

    // A turn that failed or reached its cap has a patch and a cost too.
    const [turn] = await readHistory({ session });
    assert(turn, 'The turn did not start.');
    const { patch } = await readChanges({ session });
    const out = resolve(results ?? join(sample, '../results'));
    await mkdir(out, { recursive: true });
    await writeFile(join(out, 'fix.patch'), patch);
    await writeFile(join(out, 'transcript.json'), JSON.stringify(turn.messages, null, 2));
    print('patch', patch);
    print('cost', turn.costUsd === undefined ? 'unknown' : `$${turn.costUsd.toFixed(4)}`);
    assert.equal(turn.error ?? turn.rawFinishReason, 'stop');
    assert.notEqual(patch, '', 'The agent changed nothing.');
  } finally {
    await session.destroy();
  }
});
