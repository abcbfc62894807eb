import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { call, startScriptedModel, type Reply } from '@ai-sdk/test-kit';
import { onSeeing, SCRIPTED_MODEL_ID } from '../lib/replies.ts';
import { createScratchProject } from '../lib/scratch-project.ts';
import { openSession, type Invocation } from './agent.ts';
import { startInBackground } from './background/start.ts';
import { runPrompt } from './foreground.ts';
import { withSpinner } from './output/spinner.ts';
import { createAndLock } from './sessions/host.ts';
import { announce, planNewSession } from './sessions/plan.ts';
import type { SessionRecord } from './sessions/record.ts';

const PROMPT = 'Fix the failing test.';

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

/** Runs `work` with the variables that point OpenCode at the scripted model. */
export async function withDemoModel<T>(
  work: (auth: Record<string, string>) => Promise<T>,
): Promise<T> {
  const model = await startScriptedModel();
  model.script(...REPLIES);
  return work(model.env).finally(() => model.stop());
}

/** The real OpenCode fixes a failing test in a scratch project, led by the scripted model. */
export async function runDemo(invocation: Invocation): Promise<number> {
  const { options, reporter, interrupts } = invocation;
  const { signal } = interrupts;
  const planned: SessionRecord = {
    ...(await planNewSession(options)),
    model: SCRIPTED_MODEL_ID,
    isScripted: true,
    title: PROMPT,
    state: 'running',
  };
  if (options.background) {
    await announce(planned, reporter);
    const lock = await createAndLock(planned, () => interrupts.quit('SIGTERM'));
    return startInBackground(invocation, { record: planned, task: { prompt: PROMPT } }, lock);
  }

  // In the foreground nothing of the demo is saved.
  const temp = await mkdtemp(join(tmpdir(), 'opencode-demo-'));
  return withDemoModel(async scriptedAuth => {
    const record = { ...planned, project: await createScratchProject(temp) };
    await announce(record, reporter);
    const host = { reporter, signal, scriptedAuth, whileStarting: withSpinner };
    const open = await openSession(host, { record });
    const context = { ...open, reporter, record, hasBegun: false, save: () => Promise.resolve() };
    return runPrompt(context, PROMPT, { signal }).finally(() => open.session.destroy());
  }).finally(() => rm(temp, { recursive: true, force: true }));
}
