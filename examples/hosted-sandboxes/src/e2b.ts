import { createSandboxSession, type BasicSandboxSession } from '@ai-sdk/sandbox-local';
import { CommandExitError, Sandbox } from 'e2b';

/** Creates a sandbox or, given the `id` of one, connects to it from any process. */
export async function openE2B(id?: string): Promise<{ id: string; session: BasicSandboxSession }> {
  // The sandbox's own lifetime, which is five minutes by default.
  const lifetime = { timeoutMs: 60 * 60_000 };
  const sandbox = await (id ? Sandbox.connect(id, lifetime) : Sandbox.create(lifetime));
  const session = createSandboxSession({
    async exec({ command, env, onStdout, onStderr }) {
      const handle = await sandbox.commands.run(command, {
        background: true,
        stdin: true,
        // By default E2B ends a command after 60 seconds, and its SDK keeps all output in memory.
        timeoutMs: 0,
        retainOutput: false,
        envs: env,
        onStdout,
        onStderr,
      });
      return {
        wait: () =>
          handle.wait().catch((error: unknown) => {
            if (error instanceof CommandExitError) return error;
            throw error;
          }),
        kill: () => handle.kill(),
        write: bytes => handle.sendStdin(bytes),
      };
    },
    writeFile: ({ path, content }) => sandbox.files.write(path, new Uint8Array(content).buffer),
  });
  return { id: sandbox.sandboxId, session };
}
