import { createSandboxSession, type HostedSandboxSession } from '@ai-sdk/sandbox-local';
import { Daytona } from '@daytonaio/sdk';

/**
 * Creates a sandbox or, given the `id` of one, connects to it from any process. `secrets` maps the
 * variables of a new sandbox to the names of Daytona secrets, of which they get only a placeholder.
 */
export async function openDaytona(
  id?: string,
  secrets?: Record<string, string>,
): Promise<{ id: string; session: HostedSandboxSession }> {
  const daytona = new Daytona();
  const settings = {
    // The default is 1 GiB. Only a sandbox from an image can ask for more.
    image: 'node:22',
    resources: { memory: 2 },
    // By default Daytona stops a sandbox after 15 minutes without a call, even in mid-turn.
    autoStopInterval: 60,
    secrets,
  };
  // The first sandbox from an image waits for Daytona to prepare it. This timeout is in seconds.
  const sandbox = await (id ? daytona.get(id) : daytona.create(settings, { timeout: 600 }));
  if (sandbox.state !== 'started') await sandbox.start();
  const { process: shells, fs } = sandbox;
  const session = createSandboxSession({
    // Daytona takes no variables for a command, and keeps the command's text on disk.
    sendsEnvOnStdin: true,
    async exec({ command, onStdout, onStderr }) {
      // One of Daytona's sessions runs one command at a time.
      const shell = crypto.randomUUID();
      await shells.createSession(shell);
      const { cmdId } = await shells.executeSessionCommand(shell, {
        command,
        runAsync: true,
        suppressInputEcho: true,
      });
      return {
        async wait() {
          // This also resolves if the socket drops. The session then reports a lost connection.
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
