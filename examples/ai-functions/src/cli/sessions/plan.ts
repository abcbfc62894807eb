// Works out a session's record from the flags, and refuses what cannot or may not run.
import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { hasKey, KEY_ADVICE } from '../../lib/keys.ts';
import { bestIsolation, explainNoIsolation } from '../../lib/machine.ts';
import { UsageError } from '../exit-codes.ts';
import type { Options } from '../flags/options.ts';
import { mergeRules } from '../flags/rules.ts';
import type { Terminal } from '../input/terminal.ts';
import type { Reporter } from '../output/reporter.ts';
import type { SessionRecord } from './record.ts';
import { sessionDirectory } from './store.ts';

/** Nothing is created yet, the scratch project included. */
export async function planNewSession(options: Options): Promise<SessionRecord> {
  const sessionId = randomBytes(4).toString('hex');
  return withFlags(options, {
    sessionId,
    project: options.dir ? findProject(options.dir) : scratchProjectOf(sessionId),
    isolation: await bestIsolation(),
    install: !options['no-install'],
    rules: [],
    allowed: [],
    allowedPatterns: [],
    state: 'ended',
    flags: {},
  });
}

export function scratchProjectOf(sessionId: string): string {
  return join(sessionDirectory(sessionId), 'project');
}

/** The record for the session's next turns. */
export function withFlags(options: Options, record: SessionRecord): SessionRecord {
  const network = options.network ?? record.network;
  if (record.isolation === 'none' && (network ?? true) !== true)
    throw new UsageError(
      'Only bubblewrap can limit the network, and this session runs without it.',
    );
  if (network === false && options['forward-key']) {
    throw new UsageError(
      "With --forward-key the sandbox calls the model, so it needs a network. Name the provider's host with --network.",
    );
  }
  return {
    ...record,
    model: options.model ?? record.model,
    network,
    rules: mergeRules(record.rules, options.rules),
    flags: { ...options.caps, yes: options.yes, forwardKey: options['forward-key'] },
  };
}

export function assertHasModel({ model }: SessionRecord): void {
  // A named model may be of any provider, and the adapter knows which key that needs.
  if (!model && !hasKey())
    throw new UsageError(`This needs a real model: ${KEY_ADVICE}. Plain npm start needs no key.`);
}

/** The first lines of every run. */
export async function announce(record: SessionRecord, reporter: Reporter): Promise<void> {
  const { model, isolation, project, isScripted: scripted = false } = record;
  const network = record.network ?? (isolation === 'none' || 'public');
  reporter.report({ type: 'session', model, scripted, isolation, network, project });
  if (isolation === 'none')
    reporter.report({ type: 'warning', message: await explainNoIsolation() });
}

/** `--yes` is not enough: whoever passes it counts on the sandbox. A session is asked about once. */
export async function confirmUnconfined(
  record: SessionRecord,
  user: { options: Options; terminal: Terminal | undefined; signal: AbortSignal },
): Promise<SessionRecord> {
  const { options, terminal, signal } = user;
  if (record.isolation !== 'none' || record.mayRunUnconfined) return record;
  const question = 'The agent could read and change all your files and keys. Go on? [y/N]: ';
  const isAgreed =
    options['allow-unconfined'] || /^y(es)?$/i.test((await terminal?.ask(question, signal)) ?? '');
  signal.throwIfAborted();
  if (isAgreed) return { ...record, mayRunUnconfined: true };
  throw new UsageError(
    'A real model runs with no isolation only if you say so. Set up bubblewrap, or pass --allow-unconfined.',
  );
}

function findProject(dir: string): string {
  // npm runs scripts in the package's root, and keeps the user's own directory in INIT_CWD.
  const project = resolve(process.env.INIT_CWD ?? '', dir);
  if (statSync(project, { throwIfNoEntry: false })?.isDirectory()) return project;
  throw new UsageError(`${project} is not a directory. Create it or correct --dir.`);
}
