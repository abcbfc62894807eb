// What the sandbox's proxy adds to a warm turn.
import assert from 'node:assert/strict';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createLocalSandbox, findBubblewrapObstacle } from '@ai-sdk/sandbox-local';
import {
  findProxies,
  INSTALLED_OPENCODE,
  offlineEnvironment,
  RUN_VARIABLE,
} from '@ai-sdk/test-kit';
import { createRunId, MODEL_ID } from '../sandbox.ts';
import { PROMPT, using, type Conversation, type Lab } from './contestant.ts';
import { API_KEY } from './instant-model.ts';
import { format, judge, printTable, ratioOf, summarize } from './report.ts';
import { repeat, timeReply } from './turns.ts';
import { readProcessUsage } from './usage.ts';

const GOAL = 1.15;
const WARM_UP_TURNS = 5;
const TURNS = 20;

/** Both run in bubblewrap. A forwarded key goes out on the host's own network, with no proxy. */
async function open(lab: Lab, mode: 'brokered' | 'forwarded'): Promise<Conversation> {
  const run = createRunId(lab.root);
  const isForwarded = mode === 'forwarded';
  const agent = new HarnessAgent({
    harness: createOpenCodeStdio({
      auth: { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: lab.model.url },
      openCodePath: INSTALLED_OPENCODE.path,
      modelTransport: isForwarded ? 'sandbox' : undefined,
    }),
    sandbox: createLocalSandbox({
      root: lab.root,
      network: isForwarded || 'public',
      readOnlyPaths: INSTALLED_OPENCODE.readOnlyPaths,
      env: { ...offlineEnvironment(), [RUN_VARIABLE]: run },
    }),
    model: MODEL_ID,
  });
  const session = await agent.createSession({ sessionId: run });
  return {
    run,
    async ask(expected) {
      assert.equal((await agent.generate({ session, prompt: PROMPT })).text, expected);
      return performance.now();
    },
    close: () => session.destroy(),
  };
}

export async function measureBrokered(lab: Lab, rounds: number): Promise<void> {
  const obstacle = await findBubblewrapObstacle();
  if (obstacle !== undefined) return console.log(`Brokering was not measured. ${obstacle}\n`);

  const brokered: number[] = [];
  const forwarded: number[] = [];
  let proxyMb = NaN;
  for (let round = 0; round < rounds; round++) {
    await using(open(lab, 'brokered'), first =>
      using(open(lab, 'forwarded'), async second => {
        for (const conversation of [first, second])
          await repeat(WARM_UP_TURNS, () => timeReply(lab, conversation));
        // They take turns, so that the machine's load and the growing history weigh on both alike.
        for (let turn = 0; turn < TURNS; turn++) {
          brokered.push(await timeReply(lab, first));
          forwarded.push(await timeReply(lab, second));
        }
        for (const pid of await findProxies(lab.root)) proxyMb = readProcessUsage(pid).rssMb;
      }),
    );
  }
  printTable('Brokering in bubblewrap', [
    ['Measure', 'Brokered, ms', 'Forwarded, ms', `Goal: ${GOAL}x`],
    [
      'Brokered warm turn against forwarded',
      summarize(brokered),
      summarize(forwarded),
      judge(ratioOf(brokered, forwarded), GOAL),
    ],
    ["The proxy's RSS outside the sandbox, MB", format(proxyMb), '', ''],
  ]);
}
