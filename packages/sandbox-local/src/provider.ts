import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import type { HarnessV1SandboxProvider } from '@ai-sdk/harness';
import type { Runtime } from './runtime.ts';
import { LocalSandboxError } from './sandbox-error.ts';
import { openSession, type LocalSandboxSession } from './session/open-session.ts';
import { runScript } from './shell/spawn-command.ts';
import { ensureTemplate } from './store/bootstrap-cache.ts';
import {
  createSandboxDirectory,
  destroySandbox,
  directoryExists,
  sandboxDirectory,
} from './store/sandbox-directory.ts';

type CreateOptions = Parameters<HarnessV1SandboxProvider['createSession']>[0];

export type LocalSandboxProvider = Pick<
  HarnessV1SandboxProvider,
  'specificationVersion' | 'providerId'
> & {
  readonly createSession: (options?: CreateOptions) => Promise<LocalSandboxSession>;
  readonly resumeSession: (options: {
    sessionId: string;
    abortSignal?: AbortSignal;
  }) => Promise<LocalSandboxSession>;
};

export function createProvider(runtime: Runtime): LocalSandboxProvider {
  const { host, providerId } = runtime;

  async function prepareStore(abortSignal?: AbortSignal): Promise<string> {
    const store = posix.join(await runtime.prepareRoot(abortSignal), providerId);
    // The physical path, so that every spelling of the root finds the same processes.
    const physical = await runScript(host, {
      action: `use ${store}; set \`root\` to a directory that you can write to`,
      command: 'umask 077; mkdir -p "$STORE/sandboxes" "$STORE/bootstraps"; cd "$STORE"; pwd -P',
      env: { STORE: store },
      abortSignal,
    });
    return physical.slice(0, -1);
  }

  /** A sandbox that could not be set up must not be found later and taken for a good one. */
  async function destroyOnFailure<T>(directory: string, setUp: () => Promise<T>): Promise<T> {
    try {
      return await setUp();
    } catch (error) {
      await destroySandbox(host, directory).catch((cleanupError: unknown) => {
        throw new AggregateError(
          [error, cleanupError],
          `The sandbox could not be set up (${String(error)}), and ${directory} is left behind.`,
        );
      });
      throw error;
    }
  }

  return {
    specificationVersion: 'harness-sandbox-v1',
    providerId,

    async createSession({ sessionId = randomUUID(), identity, onFirstCreate, abortSignal } = {}) {
      const store = await prepareStore(abortSignal);
      const directory = sandboxDirectory(store, sessionId);
      const common = { runtime, id: sessionId, abortSignal };

      async function bootstrap(target: string): Promise<void> {
        if (onFirstCreate === undefined) return;
        const session = await openSession({ ...common, directory: target, purpose: 'bootstrap' });
        await onFirstCreate(session.restricted(), { abortSignal });
        await session.stop();
      }

      const template =
        identity === undefined || onFirstCreate === undefined
          ? undefined
          : await ensureTemplate({
              runtime,
              store,
              identity,
              abortSignal,
              bootstrap: draft => destroyOnFailure(draft, () => bootstrap(draft)),
            });
      const open = (): Promise<LocalSandboxSession> =>
        openSession({ ...common, directory, purpose: 'session' });

      if (!(await createSandboxDirectory(host, { directory, template }))) return open();
      return destroyOnFailure(directory, async () => {
        if (template === undefined) await bootstrap(directory);
        return open();
      });
    },

    async resumeSession({ sessionId, abortSignal }) {
      const store = await prepareStore(abortSignal);
      const directory = sandboxDirectory(store, sessionId);
      if (!(await directoryExists(host, directory, abortSignal))) {
        throw new LocalSandboxError({
          code: 'not-found',
          message: `Sandbox ${JSON.stringify(sessionId)} does not exist in ${store}. It was destroyed, or created with other settings. Resume with the settings that created it, or create a new session.`,
        });
      }
      return openSession({ runtime, id: sessionId, directory, purpose: 'session', abortSignal });
    },
  };
}
