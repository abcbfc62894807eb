// A second host process for the tests: `node other-process.ts <request as JSON>`.
// It prints the result of its command and then has to exit by itself.
import { createExecSandbox, createLocalSandbox } from '../index.ts';
import type { ExecSandboxSettings, LocalSandboxSettings } from '../index.ts';

export type OtherProcessRequest = {
  settings: LocalSandboxSettings | ExecSandboxSettings;
  sessionId: string;
  resume?: boolean;
  bootstrap?: string;
  command: string;
  finish?: 'stop' | 'destroy';
  /** Switch to this user and group id first. */
  user?: number;
};

const request = JSON.parse(process.argv[2] ?? '') as OtherProcessRequest;
const { settings, sessionId, bootstrap, user } = request;
if (user !== undefined) {
  process.setgroups?.([]);
  process.setgid?.(user);
  process.setuid?.(user);
}

const provider = 'command' in settings ? createExecSandbox(settings) : createLocalSandbox(settings);
const session = request.resume
  ? await provider.resumeSession({ sessionId })
  : await provider.createSession({
      sessionId,
      identity: bootstrap,
      onFirstCreate: async first => {
        if (bootstrap === undefined) return;
        console.log('bootstrapped');
        await first.run({ command: bootstrap });
      },
    });
const { stdout, stderr } = await session.run({ command: request.command });
process.stdout.write(stdout + stderr);
if (request.finish !== undefined) await session[request.finish]();
