import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { mkdir, readFile, rename, rm, utimes, writeFile } from 'node:fs/promises';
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
  // The first release wrote none. Later fields are optional.
  version: z.literal(1).optional(),
  title: z.string().optional(),
  allowed: z.array(z.string()).optional(),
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

export const savedAt = (sessionId: string): Date => statSync(recordOf(sessionId)).mtime;

/** An earlier `at` keeps the session's place in the list. */
export async function saveSession(plan: SessionPlan, at: Date = new Date()): Promise<void> {
  const record = recordOf(plan.sessionId);
  await mkdir(sessionDirectory(plan.sessionId), { recursive: true });
  await writeFile(`${record}.new`, JSON.stringify({ version: 1, ...plan }), { mode: 0o600 });
  await utimes(`${record}.new`, at, at);
  await rename(`${record}.new`, record);
}

const markOf = (sessionId: string): string => join(sessionDirectory(sessionId), 'in-use');

export async function markInUse(sessionId: string): Promise<void> {
  await writeFile(markOf(sessionId), String(process.pid));
  process.once('exit', () => rmSync(markOf(sessionId), { force: true }));
}

/** A process that was killed leaves its mark behind, which then does not count. */
export function isInUse(sessionId: string): boolean {
  try {
    return process.kill(Number(readFileSync(markOf(sessionId), 'utf8')), 0);
  } catch (error) {
    if (['ENOENT', 'ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? ''))
      return false;
    throw error;
  }
}

export async function removeSession(sessionId: string): Promise<void> {
  await rm(sessionDirectory(sessionId), { recursive: true, force: true });
}

/** `wanted` is an id or `last`. It is looked up among the saved ones, and never used as a path. */
export function findSession(wanted: string): string {
  const ids = newestFirst();
  const id = ids.find(saved => wanted === 'last' || saved === wanted);
  if (id === undefined) {
    const advice =
      ids.length > 0
        ? `The latest are ${ids.slice(0, 5).join(', ')}`
        : 'Start one without --resume';
    throw new UsageError(`There is no saved session "${wanted}". ${advice}.`);
  }
  return id;
}

export async function loadSession(id: string): Promise<SessionPlan> {
  const json = await readFile(recordOf(id), 'utf8');
  try {
    return planSchema.parse(JSON.parse(json));
  } catch (cause) {
    throw new Error(
      `${recordOf(id)} is damaged, or from a newer version. Remove it with --delete ${id}.`,
      { cause },
    );
  }
}

export function newestFirst(): string[] {
  return (existsSync(STORE) ? readdirSync(STORE) : [])
    .filter(id => existsSync(recordOf(id)))
    .toSorted((a, b) => savedAt(b).getTime() - savedAt(a).getTime());
}
