import { createHash } from 'node:crypto';
import {
  HarnessAgent,
  type HarnessAgentSession,
  type HarnessAgentSettings,
} from '@ai-sdk/harness/agent';
import { createOpenCodeStdio, type openCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { SAMPLE_PROJECT } from './sample-project.ts';
import { createSandbox, noteSandbox } from './sandboxes.ts';
import { readSettings } from './settings.ts';

export type Agent = HarnessAgent<typeof openCodeStdio>;
export type TurnResult = Awaited<ReturnType<Agent['stream']>>;

type Policy = Pick<HarnessAgentSettings<typeof openCodeStdio>, 'permissionMode' | 'inactiveTools'>;
type SessionOptions = Parameters<Agent['createSession']>[0] & { sessionId: string };

/** Starts or resumes a session. The agent is made anew each time, since it holds no state. */
export async function openSession(
  policy: Policy,
  options: SessionOptions,
): Promise<{ agent: Agent; session: HarnessAgentSession }> {
  const settings = readSettings();
  const agent = new HarnessAgent({
    harness: createOpenCodeStdio({
      auth: settings.scriptedAuth,
      openCodePath: settings.openCodePath,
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
    permissionMode: policy.permissionMode,
    inactiveTools: policy.inactiveTools,
  });
  await noteSandbox(settings, options.sessionId);
  return { agent, session: await agent.createSession(options) };
}
