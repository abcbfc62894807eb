import { shellQuote } from '@ai-sdk/harness/utils';
import { createSandboxSession, type BasicSandboxSession } from '@ai-sdk/sandbox-local';
import { Daytona } from '@daytonaio/sdk';

/** Creates a sandbox or, given the `id` of one, connects to it from any process. */
export async function openDaytona(
  id?: string,
): Promise<{ id: string; session: BasicSandboxSession }> {
  const daytona = new Daytona();
  // By default Daytona stops a sandbox after 15 minutes without a call, even in mid-turn.
  const sandbox = await (id ? daytona.get(id) : daytona.create({ autoStopInterval: 60 }));
  if (sandbox.state !== 'started') await sandbox.start();
  const { process: shells, fs } = sandbox;
  const session = createSandboxSession({
    async exec({ command, env, onStdout, onStderr }) {
      // One of Daytona's sessions runs one command at a time, and takes no variables.
      const shell = crypto.randomUUID();
      const variables = Object.entries(env).map(([name, value]) => shellQuote(`${name}=${value}`));
      await shells.createSession(shell);
      const { cmdId } = await shells.executeSessionCommand(shell, {
        command: `env ${variables.join(' ')} ${command}`,
        runAsync: true,
        suppressInputEcho: true,
      });
      return {
        async wait() {
          await shells.getSessionCommandLogs(shell, cmdId, onStdout, onStderr);
          const { exitCode = -1 } = await shells.getSessionCommand(shell, cmdId);
          await shells.deleteSession(shell);
          return { exitCode };
        },
        kill: () => shells.deleteSession(shell),
        write: bytes => shells.sendSessionCommandInput(shell, cmdId, Buffer.from(bytes).toString()),
      };
    },
    writeFile: ({ path, content }) => fs.uploadFile(Buffer.from(content), path),
  });
  return { id: sandbox.id, session };
}
