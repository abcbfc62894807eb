// node src/main.ts e2b|daytona "<prompt>"
// Each run continues the last one's session, in the same sandbox, from what `<service>.json` holds.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { HarnessAgent, type HarnessAgentResumeSessionState } from '@ai-sdk/harness/agent';
import { openDaytona } from './daytona.ts';
import { openE2B } from './e2b.ts';

const [service, prompt] = process.argv.slice(2);
if ((service !== 'e2b' && service !== 'daytona') || !prompt)
  throw new Error('Usage: node src/main.ts e2b|daytona "<prompt>"');

type Saved = { id?: string; resumeFrom?: HarnessAgentResumeSessionState };
const file = `${service}.json`;
const saved = (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}) as Saved;

const { id, session: sandboxSession } = await (service === 'e2b' ? openE2B : openDaytona)(saved.id);
// The sandbox costs money from now on, so its id is kept even if the session cannot be created.
writeFileSync(file, JSON.stringify({ ...saved, id }));
const agent = new HarnessAgent({ harness: createOpenCodeStdio() });
const session = await agent.createSession({
  sandboxSession,
  sessionId: 'example',
  resumeFrom: saved.resumeFrom,
});
try {
  console.log((await agent.generate({ session, prompt })).text);
} finally {
  writeFileSync(file, JSON.stringify({ id, resumeFrom: await session.detach() }));
}
