// One process starts a turn, suspends it in mid-command and exits. Another one finishes it, as
// the next invocation of a serverless function would.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { HarnessAgent, type HarnessAgentContinueTurnState } from '@ai-sdk/harness/agent';
import { printStream } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { createDefaults, run, type Example, type ExampleSettings } from '../lib/run.ts';

const sessionId = 'long-turn';
const command = 'echo ran >> runs.txt; until [ -e go ]; do sleep 0.1; done; expr 1234 + 4321';
const replies = [useTool('bash', { command }), onSeeing('5555', 'It printed 5555.')];

async function startTurn(settings: ExampleSettings): Promise<void> {
  const agent = new HarnessAgent(createDefaults(settings));
  const session = await agent.createSession({ sessionId });
  try {
    const prompt = `Run exactly this and report its output: ${command}`;
    for await (const part of (await agent.stream({ session, prompt })).fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'tool-call')
        return console.log(JSON.stringify(await session.suspendTurn()));
    }
    assert.fail('The turn ended without running the command.');
  } finally {
    // Does nothing to a suspended session.
    await session.destroy();
  }
}

async function finishTurn({ defaults, project, ...settings }: Example): Promise<void> {
  const first = await promisify(execFile)(process.execPath, [import.meta.filename], {
    env: { ...process.env, FIRST_PROCESS_SETTINGS: JSON.stringify(settings) },
  });
  const continueFrom = JSON.parse(first.stdout) as HarnessAgentContinueTurnState;
  await writeFile(join(project, 'go'), '');

  const agent = new HarnessAgent(defaults);
  const session = await agent.createSession({ sessionId, continueFrom });
  try {
    assert.match(await printStream(await agent.continueStream({ session })), /5555/);
    assert.equal(await readFile(join(project, 'runs.txt'), 'utf8'), 'ran\n');
  } finally {
    await session.destroy();
  }
}

const handed = process.env.FIRST_PROCESS_SETTINGS;
await (handed ? startTurn(JSON.parse(handed) as ExampleSettings) : run(replies, finishTurn));
