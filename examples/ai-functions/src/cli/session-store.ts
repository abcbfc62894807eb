import { existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { HarnessAgentResumeSessionState } from '@ai-sdk/harness/agent';
import { z } from 'zod';
import type { SessionPlan } from './agent.ts';
import { UsageError } from './exit-codes.ts';

const STORE = resolve(
  process.env.XDG_STATE_HOME || join(homedir(), '.local/state'),
  'harness-opencode-stdio',
);

const planSchema = z.object({
  sessionId: z.string(),
  project: z.string(),
  isolation: z.enum(['bubblewrap', 'none']),
  install: z.boolean(),
  model: z.string().optional(),
  // The agent checks its content.
  resumeFrom: z.custom<HarnessAgentResumeSessionState>(Boolean),
});

export const sessionDirectory = (sessionId: string): string => join(STORE, sessionId);
const recordOf = (sessionId: string): string => join(sessionDirectory(sessionId), 'session.json');

export async function saveSession(plan: SessionPlan): Promise<void> {
  const record = recordOf(plan.sessionId);
  await mkdir(sessionDirectory(plan.sessionId), { recursive: true });
  await writeFile(`${record}.new`, JSON.stringify(plan), { mode: 0o600 });
  await rename(`${record}.new`, record);
}

/** `wanted` is an id or `last`. It is looked up among the saved ones, and never used as a path. */
export async function loadSession(wanted: string): Promise<SessionPlan> {
  const ids = newestFirst();
  const id = ids.find(saved => wanted === 'last' || saved === wanted);
  if (id === undefined) {
    const advice =
      ids.length > 0
        ? `The latest are ${ids.slice(0, 5).join(', ')}`
        : 'Start one without --resume';
    throw new UsageError(`There is no saved session "${wanted}". ${advice}.`);
  }
  const json = await readFile(recordOf(id), 'utf8');
  try {
    return planSchema.parse(JSON.parse(json));
  } catch (cause) {
    throw new Error(`${recordOf(id)} is damaged. Delete it and start a new session.`, { cause });
  }
}

function newestFirst(): string[] {
  const savedAt = (id: string): number => statSync(recordOf(id)).mtimeMs;
  return (existsSync(STORE) ? readdirSync(STORE) : [])
    .filter(id => existsSync(recordOf(id)))
    .toSorted((a, b) => savedAt(b) - savedAt(a));
}
