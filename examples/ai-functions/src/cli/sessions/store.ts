import { existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir, readFile, rename, rm, utimes, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { UsageError } from '../exit-codes.ts';
import { parseRecord, serializeRecord, type SessionRecord } from './record.ts';

const STORE = resolve(
  process.env.XDG_STATE_HOME || join(homedir(), '.local/state'),
  'harness-opencode-stdio',
);

export const sessionDirectory = (sessionId: string): string => join(STORE, sessionId);
const recordOf = (sessionId: string): string => join(sessionDirectory(sessionId), 'session.json');

export const savedAt = (sessionId: string): Date => statSync(recordOf(sessionId)).mtime;

export async function createSessionDirectory(sessionId: string): Promise<void> {
  await mkdir(sessionDirectory(sessionId), { recursive: true, mode: 0o700 });
}

/** An earlier `at` keeps the session's place in the list. */
export async function saveSession(record: SessionRecord, at: Date = new Date()): Promise<void> {
  const path = recordOf(record.sessionId);
  await writeFile(`${path}.new`, serializeRecord(record), { mode: 0o600 });
  await utimes(`${path}.new`, at, at);
  await rename(`${path}.new`, path);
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

export async function loadSession(id: string): Promise<SessionRecord> {
  const json = await readFile(recordOf(id), 'utf8');
  try {
    return parseRecord(json);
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
