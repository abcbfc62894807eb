import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import type { HarnessV1SandboxProvider } from '@ai-sdk/harness';
import { prepareSandboxForHarness } from '@ai-sdk/harness/agent';
import type { Runtime } from './runtime.ts';
import { LocalSandboxError, rethrow } from './sandbox-error.ts';
import { copyGitIdentity } from './session/git-identity.ts';
import { openSession, type LocalSandboxSession } from './session/open-session.ts';
import { runScript } from './shell/spawn-command.ts';
import { pruneTemplates, withTemplate } from './store/bootstrap-cache.ts';
import { digest } from './store/digest.ts';
import {
  createSandboxDirectory,
  destroySandbox,
  directoryExists,
  sandboxDirectory,
  withSandboxLock,
} from './store/sandbox-directory.ts';
import type { BeforeRead } from './store/shared-installs.ts';

type CreateOptions = NonNullable<Parameters<HarnessV1SandboxProvider['createSession']>[0]>;
type Harness = Parameters<typeof prepareSandboxForHarness>[0]['harnesses'][number];

type LocalCreateOptions = CreateOptions & {
  /**
   * Installs this harness first, from the cache where it can. Give it when the session is meant for
   * `agent.createSession({ sandboxSession })`, which would otherwise install into every sandbox.
   */
  harness?: Harness;
};

export type LocalSandboxProvider = Pick<
  HarnessV1SandboxProvider,
  'specificationVersion' | 'providerId'
> & {
  readonly createSession: (options?: LocalCreateOptions) => Promise<LocalSandboxSession>;
  readonly resumeSession: (options: {
    sessionId: string;
    abortSignal?: AbortSignal;
  }) => Promise<LocalSandboxSession>;
  /** Deletes the cached bootstraps that no sandbox uses, running or stopped. Gives their directories. */
  readonly pruneBootstraps: (options?: { abortSignal?: AbortSignal }) => Promise<string[]>;
};

/** Turns `harness` into the first step of the bootstrap. */
async function withHarness({ harness, ...options }: LocalCreateOptions): Promise<CreateOptions> {
  const { identity, onFirstCreate, abortSignal } = options;
  const recipe = await harness?.getBootstrap?.({ abortSignal });
  if (harness === undefined || recipe === undefined) return options;
  // The caller's own step is cached only under an identity that the caller gave it.
  const isCached = identity !== undefined || onFirstCreate === undefined;
  return {
    ...options,
    identity: isCached ? digest([recipe, identity]) : undefined,
    async onFirstCreate(session, context) {
      await prepareSandboxForHarness({ session, harnesses: [harness], ...context });
      await onFirstCreate?.(session, context);
    },
  };
}

export function createProvider(runtime: Runtime): LocalSandboxProvider {
  const { host, providerId } = runtime;

  async function prepareStore(abortSignal?: AbortSignal): Promise<string> {
    const store = posix.join(await runtime.prepareRoot(abortSignal), providerId);
    // Processes are tagged by path, so the physical one lets every spelling of the root find them.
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
      await runtime.afterStop?.(directory);
      throw error;
    }
  }

  async function createSession({
    sessionId = randomUUID(),
    identity,
    onFirstCreate,
    abortSignal,
  }: CreateOptions): Promise<LocalSandboxSession> {
    const store = await prepareStore(abortSignal);
    const directory = sandboxDirectory(store, sessionId);
    const common = { runtime, id: sessionId, abortSignal };
    const open = (): Promise<LocalSandboxSession> =>
      openSession({ ...common, directory, purpose: 'session' });

    async function bootstrap(target: string, beforeRead?: BeforeRead): Promise<void> {
      if (onFirstCreate === undefined) return;
      const session = await openSession({ ...common, directory: target, purpose: 'bootstrap' });
      const inside = session.restricted();
      const readTextFile: typeof inside.readTextFile = async options => {
        await beforeRead?.(options.path);
        return inside.readTextFile(options);
      };
      await onFirstCreate({ ...inside, readTextFile }, { abortSignal });
      await session.stop();
    }

    const isCached = identity !== undefined && onFirstCreate !== undefined;
    const createDirectory = (template?: string): Promise<boolean> =>
      createSandboxDirectory(host, { directory, template });
    const buildDraft = (draft: string, beforeRead: BeforeRead): Promise<void> =>
      destroyOnFailure(draft, () => bootstrap(draft, beforeRead));

    return withSandboxLock(host, { directory, abortSignal }, async () => {
      const isNew = await (isCached
        ? withTemplate(
            { runtime, store, identity, abortSignal, bootstrap: buildDraft },
            createDirectory,
          )
        : createDirectory());
      if (!isNew) return open();
      return destroyOnFailure(directory, async () => {
        if (!isCached) await bootstrap(directory);
        const session = await open();
        await copyGitIdentity(session, { from: runtime.localProject, abortSignal });
        return session;
      });
    });
  }

  async function resumeSession({
    sessionId,
    abortSignal,
  }: {
    sessionId: string;
    abortSignal?: AbortSignal;
  }): Promise<LocalSandboxSession> {
    const store = await prepareStore(abortSignal);
    const directory = sandboxDirectory(store, sessionId);
    return withSandboxLock(host, { directory, abortSignal }, async () => {
      if (!(await directoryExists(host, directory, abortSignal))) {
        throw new LocalSandboxError({
          code: 'not-found',
          message: `Sandbox ${JSON.stringify(sessionId)} does not exist in ${store}. It was destroyed, or created with other settings. Resume with the settings that created it, or create a new session.`,
        });
      }
      return openSession({ runtime, id: sessionId, directory, purpose: 'session', abortSignal });
    });
  }

  return {
    specificationVersion: 'harness-sandbox-v1',
    providerId,
    createSession: (options = {}) => withHarness(options).then(createSession).catch(rethrow),
    resumeSession: options => resumeSession(options).catch(rethrow),
    pruneBootstraps: async ({ abortSignal } = {}) =>
      pruneTemplates(host, await prepareStore(abortSignal), abortSignal),
  };
}
