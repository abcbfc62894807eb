import { randomUUID } from 'node:crypto';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import type { HarnessV1SandboxProvider } from '@ai-sdk/harness';
import { createLocalSandbox } from '@ai-sdk/sandbox-local';
import { killProcesses, offlineEnvironment, RUN_VARIABLE, withHabit } from '@ai-sdk/test-kit';

export const MODEL = { providerID: 'anthropic', modelID: 'claude-sonnet-4-5' };
export const MODEL_ID = `${MODEL.providerID}/${MODEL.modelID}`;
export const WORK_DIR = 'work';

export const UPLINKS = ['stdin', 'files'] as const;
export type Uplink = (typeof UPLINKS)[number];

export interface SandboxOptions {
  root: string;
  /** Marks the sandbox's processes, for `findProcesses`. */
  run: string;
  uplink: Uplink;
  env?: Record<string, string>;
}

/** Local sandboxes without isolation, in which nothing is downloaded unless `env` allows it. */
export function createSandboxes(options: SandboxOptions): Required<HarnessV1SandboxProvider> {
  const { root, run, uplink, env } = options;
  const offline = offlineEnvironment();
  // pnpm's `node` is a shell script, which would add a process to every relay.
  const PATH = [dirname(process.execPath), offline.PATH].join(delimiter);
  const provider = createLocalSandbox({
    isolation: 'none',
    root,
    env: { ...offline, PATH, [RUN_VARIABLE]: run, ...env },
  });
  return uplink === 'files' ? withHabit(provider, 'ignores stdin') : provider;
}

/** A marker for one sandbox under `root`. `findProcesses` matches prefixes, so the root's name finds all. */
export function createRunId(root: string): string {
  return `${basename(root)}-${randomUUID()}`;
}

/** A sandbox root that goes away when this process exits, Ctrl-C included, with its processes. */
export function createTempRoot(): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'lab-')));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  process.once('exit', () => {
    killProcesses(basename(root));
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  });
  return root;
}
