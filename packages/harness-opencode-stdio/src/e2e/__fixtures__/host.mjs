// One invocation of a serverless host: it reads a job as JSON, does it, prints the outcome and must
// then exit by itself.
import { appendFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox } from '@ai-sdk/sandbox-local';
import { withHabit } from '@ai-sdk/test-kit';
import { stepCountIs, tool } from 'ai';
import { z } from 'zod';

const job = await json(process.stdin);
const local = createLocalSandbox(job.localSettings);
const provider = job.uplink === 'files' ? withHabit(local, 'ignores stdin') : local;

let suspending;
const suspend = () => (suspending ??= session.suspendTurn());

const agent = new HarnessAgent({
  harness: createOpenCodeStdio(job.harnessSettings),
  model: 'anthropic/claude-sonnet-4-5',
  sandboxConfig: { workDir: 'work' },
  permissionMode: job.permissionMode,
  stopWhen: job.oneStep ? stepCountIs(1) : undefined,
  tools: {
    client: tool({ inputSchema: z.object({}) }),
    count: tool({
      inputSchema: z.object({}),
      async execute() {
        appendFileSync(job.countFile, 'x');
        if (job.suspendAt === 'execute') await Promise.race([suspend(), new Promise(setImmediate)]);
        return 'counted';
      },
    }),
  },
});
const session = await agent.createSession({
  sessionId: 'main',
  sandboxSession: await provider.resumeSession({ sessionId: job.sandboxId }),
  ...(job.state && { [job.state.type === 'continue-turn' ? 'continueFrom' : 'resumeFrom']: job.state }),
});

const result = job.prompt
  ? await agent.stream({ session, prompt: job.prompt })
  : await agent.continueStream({ session, ...job.answers });
if (job.suspendAt === 'start') void suspend();
const parts = [];
for await (const part of result.fullStream) {
  parts.push(part.type === 'error' ? { ...part, error: String(part.error) } : part);
  if (part.type === job.suspendAt) void suspend();
  if (part.type === job.dieAt) process.kill(process.pid, 'SIGKILL');
}
const state = await (suspending ?? session.detach());
console.log(JSON.stringify({ parts, state }));
