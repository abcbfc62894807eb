import { createHash } from 'node:crypto';
import { HarnessAgent, type HarnessAgentSession } from '@ai-sdk/harness/agent';
import {
  createOpenCodeStdio,
  rejoinSession,
  type openCodeStdio,
} from '@ai-sdk/harness-opencode-stdio';
import { isRun } from '../shared/protocol.ts';
import { SAMPLE_PROJECT } from './sample-project.ts';
import { createSandbox, noteSandbox } from './sandboxes.ts';
import { readSettings } from './settings.ts';

export type Agent = HarnessAgent<typeof openCodeStdio>;
export type TurnResult = Awaited<ReturnType<Agent['stream']>>;
export type StreamPart = TurnResult['fullStream'] extends AsyncIterable<infer Part> ? Part : never;

/** Needs no stored state: it takes up the conversation that the sandbox has, and any running turn. */
export async function openSession(
  sessionId: string,
): Promise<{ agent: Agent; session: HarnessAgentSession }> {
  const settings = readSettings();
  const agent = new HarnessAgent({
    harness: createOpenCodeStdio({
      auth: settings.scriptedAuth,
      // The scripted model's key is worth nothing, so its turns may run on alone in any sandbox.
      modelTransport: settings.scriptedAuth ? 'sandbox' : 'auto',
      openCodePath: settings.openCodePath,
      trackChanges: true,
      maxSteps: settings.maxSteps,
      maxCostUsd: settings.maxCostUsd || undefined,
      maxDurationMs: settings.maxDurationMs,
    }),
    model: settings.model,
    sandbox: createSandbox(settings),
    sandboxConfig: {
      workDir: 'shop',
      bootstrapHash: createHash('sha256').update(JSON.stringify(SAMPLE_PROJECT)).digest('hex'),
      async onBootstrap({ session, workDir }) {
        for (const [name, content] of Object.entries(SAMPLE_PROJECT)) {
          await session.writeTextFile({ path: `${workDir}/${name}`, content });
        }
      },
    },
    // In a run, nobody is there to approve or answer.
    permissionMode: isRun(sessionId) ? 'allow-all' : 'allow-edits',
    inactiveTools: isRun(sessionId) ? ['askUserQuestions'] : undefined,
  });
  await noteSandbox(settings, sessionId);
  return { agent, session: await rejoinSession({ agent, sessionId, replayFinished: false }) };
}
