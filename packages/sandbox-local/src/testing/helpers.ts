import { execFile } from 'node:child_process';
import { createHash, randomInt } from 'node:crypto';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { shellQuote } from '@ai-sdk/harness/utils';
import { onTestFinished } from 'vitest';
import type { LocalSandboxProvider, LocalSandboxSession } from '../index.ts';
import type { OtherProcessRequest } from './other-process.ts';

const run = promisify(execFile);

export async function temporaryDirectory(): Promise<string> {
  const directory = await realpath(await mkdtemp(join(tmpdir(), 'sandbox-test-')));
  onTestFinished(() => rm(directory, { recursive: true, force: true }));
  return directory;
}

/** A root that needs quoting and is too long for a unix socket path. */
export async function awkwardRoot(): Promise<string> {
  return join(await temporaryDirectory(), "my dir/작업 it's $x", 'long-'.repeat(20));
}

export async function createTestSession(
  provider: LocalSandboxProvider,
  options?: Parameters<LocalSandboxProvider['createSession']>[0],
): Promise<LocalSandboxSession> {
  const session = await provider.createSession(options);
  onTestFinished(async () => session.destroy());
  return session;
}

export async function output(
  session: Pick<LocalSandboxSession, 'run'>,
  command: string,
): Promise<string> {
  const { exitCode, stdout, stderr } = await session.run({ command });
  if (exitCode !== 0) throw new Error(`${command} exited with ${exitCode}: ${stderr}`);
  return stdout;
}

/** Stands in for bytes that are too many to compare and print in a failure. */
export function digestOf(bytes: Uint8Array | null): string {
  if (bytes === null) return 'no file';
  return `${bytes.length} bytes, ${createHash('sha256').update(bytes).digest('hex')}`;
}

export async function inOtherProcess(
  request: OtherProcessRequest,
  env?: NodeJS.ProcessEnv,
): Promise<string> {
  const script = join(import.meta.dirname, 'other-process.ts');
  const args = ['--experimental-strip-types', script, JSON.stringify(request)];
  return (await run(process.execPath, args, { env, cwd: '/', timeout: 50_000 })).stdout;
}

export type Sleeper = {
  command: string;
  /** Starts it in a session of its own, with no parent left. */
  detachedCommand: string;
  isRunning: () => Promise<boolean>;
};

/** A long `sleep` that the host can recognise in any pid namespace, by its unique duration. */
export function createSleeper(): Sleeper {
  const duration = `300.${randomInt(1e9)}`;
  const command = `sleep ${duration}`;
  const detach = `require('child_process').spawn('sleep', ['${duration}'], { detached: true, stdio: 'ignore' }).unref()`;
  return {
    command,
    detachedCommand: `node -e ${shellQuote(detach)}`,
    isRunning: async () => (await commandLines()).includes(command),
  };
}

export async function commandLines(): Promise<string[]> {
  const { stdout } = await run('ps', ['-axww', '-o', 'command='], { maxBuffer: 2 ** 26 });
  return stdout.split('\n').map(line => line.trim());
}
