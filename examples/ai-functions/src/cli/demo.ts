import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { call, startScriptedModel, type Reply } from '@ai-sdk/test-kit';
import { bestIsolation } from '../lib/machine.ts';
import { onSeeing, SCRIPTED_MODEL_ID } from '../lib/replies.ts';
import { createScratchProject } from '../lib/scratch-project.ts';
import { openSession, type Invocation } from './agent.ts';
import { runTurn } from './turn.ts';

const runTests = call('bash', { command: 'node --test --test-reporter=spec' });
const read = call('read', { filePath: 'sum.mjs' });
const fix = call('edit', { filePath: 'sum.mjs', oldString: 'a - b', newString: 'a + b' });

/** At a pace that a person can follow. */
function say(content: string, toolCall?: ReturnType<typeof call>): Reply {
  return { content, toolCalls: toolCall && [toolCall], chunkSize: 6, delayMs: 15 };
}

// Each reply depends on what the last tool really returned.
const REPLIES = [
  say("I'll run the tests to see what fails.", runTests),
  onSeeing('fail 1', say('One test fails. Let me read the code.', read)),
  onSeeing('return a - b', say('It subtracts where it should add.', fix)),
  say('Running the tests again.', runTests),
  onSeeing('pass 1', say('Fixed: sum() now adds its arguments, and the test passes.')),
];

/** The real OpenCode fixes a failing test in a scratch project, led by the scripted model. */
export async function runDemo(invocation: Invocation): Promise<number> {
  const { options, reporter, interrupts } = invocation;
  const temp = await mkdtemp(join(tmpdir(), 'opencode-demo-'));
  const model = await startScriptedModel();
  model.script(...REPLIES);
  try {
    const plan = {
      sessionId: randomUUID(),
      project: await createScratchProject(temp),
      isolation: await bestIsolation(),
      install: !options['no-install'],
      model: SCRIPTED_MODEL_ID,
    };
    const open = await openSession(invocation, plan, model.env);
    return await runTurn(
      { ...open, reporter, allowed: new Set(), prompts: [] },
      'Fix the failing test.',
      interrupts.signal,
    ).finally(() => open.session.destroy());
  } finally {
    await model.stop();
    await rm(temp, { recursive: true, force: true });
  }
}
