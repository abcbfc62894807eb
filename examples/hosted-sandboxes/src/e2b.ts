import { createSandboxSession, type HostedSandboxSession } from '@ai-sdk/sandbox-local';
import { CommandExitError, Sandbox, Template } from 'e2b';

const TEMPLATE = 'opencode-node-22';
// The most that E2B's lowest plan allows. Every connection starts the hour afresh.
const timeoutMs = 60 * 60_000;

async function create(): Promise<Sandbox> {
  // The default template has 512 MB, which is too little, and only a template can set more.
  if (!(await Template.exists(TEMPLATE)))
    await Template.build(Template().fromNodeImage('22'), TEMPLATE, { memoryMB: 2048 });
  // By default E2B deletes a sandbox whose time is up. A paused one goes on when it is connected to.
  return Sandbox.create(TEMPLATE, { timeoutMs, lifecycle: { onTimeout: 'pause' } });
}

/** Creates a sandbox or, given the `id` of one, connects to it from any process. */
export async function openE2B(id?: string): Promise<{ id: string; session: HostedSandboxSession }> {
  const sandbox = await (id ? Sandbox.connect(id, { timeoutMs }) : create());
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
    async addRequestTransformations(transformations) {
      // An update clears whatever it leaves out, so it starts from what the sandbox has.
      const { network, allowInternetAccess } = await sandbox.getInfo();
      const rules = { ...network?.rules };
      // E2B matches by host alone, so a host has one rule, in which a header's newest value holds.
      for (const { match, transform } of transformations) {
        const earlier = rules[match.host]?.[0]?.transform?.headers;
        rules[match.host] = [{ transform: { headers: { ...earlier, ...transform.headers } } }];
      }
      await sandbox.updateNetwork({ ...network, allowInternetAccess, rules });
    },
  });
  return { id: sandbox.sandboxId, session };
}
