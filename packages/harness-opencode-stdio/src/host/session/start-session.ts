import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import type { HarnessV1Session, HarnessV1StartOptions } from '@ai-sdk/harness';
import { resolveSandboxDefaultWorkingDirectory } from '@ai-sdk/harness/utils';
import { readEnvironment } from '../../opencode-stdio-auth.ts';
import { createBootstrap } from '../../opencode-stdio-bootstrap.ts';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { OpenCodeStdioStartupError } from '../../opencode-stdio-errors.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import { settlesWithin, systemClock, type Clock } from '../../wire/clock.ts';
import { defer } from '../../wire/deferred.ts';
import { Credentials } from '../proxy/credentials.ts';
import { isFirstWarning } from '../proxy/first-warning.ts';
import { createReport } from './diagnostics.ts';
import { parseLifecycleData, STATE_VERSION, type LifecycleData } from './lifecycle-state.ts';
import { DaemonClient } from '../transport/daemon-client.ts';
import { attempt, likelyCatalogue, routeModels } from '../routing/router.ts';
import { ModelProxy } from '../proxy/model-proxy.ts';
import { locateBridge } from '../transport/sandbox.ts';
import { takeSavedSettings } from './saved-turn-settings.ts';
import { SessionHandle } from './session-handle.ts';
import { resolveMcpServers } from '../prompt/mcp-servers.ts';
import { prepareTurn } from '../prompt/turn-setup.ts';
import { SessionSaver } from './session-saver.ts';
import { StoredSession } from './stored-session.ts';

/** The host waits this much longer than the daemon, whose timeout error includes OpenCode's stderr. */
const DAEMON_HEAD_START_MS = 5000;
const CLEANUP_MS = 5000;

export async function startSession(
  settings: Settings,
  start: HarnessV1StartOptions,
  clock: Clock = systemClock,
): Promise<HarnessV1Session> {
  const { sessionId, sandboxSession: sandbox, sessionWorkDir: workDir, abortSignal } = start;
  const stored = start.continueFrom ?? start.resumeFrom;
  const data: LifecycleData = stored
    ? parseLifecycleData(stored.data, { needsTurn: stored.type === 'continue-turn' })
    : { version: STATE_VERSION, conversation: randomUUID() };
  takeSavedSettings(start.continueFrom, data.turn);
  const rootDir = await resolveSandboxDefaultWorkingDirectory({
    sandboxSession: sandbox,
    abortSignal,
  });
  abortSignal?.throwIfAborted();

  const credentials = new Credentials({ settings, sandbox, sessionId, state: data });
  const request = {
    settings,
    ...readEnvironment(settings),
    model: data.model,
    headers: start.headers,
  };
  const lastRoutes = attempt(() => routeModels(request))?.routes;
  await credentials.restore(lastRoutes ?? []);

  const secrets = new Set<string>();
  const report = createReport(start, secrets);
  const { openCodePath, trustProjectConfig, startupTimeoutMs, idleTimeoutMs } = settings;
  const verbose = start.observability?.debug?.enabled === true;
  const bridge = locateBridge({
    rootDir,
    workDir,
    sessionId,
    bootstrapDir: createBootstrap(settings).bootstrapDir,
  });
  const client: DaemonClient = new DaemonClient({
    sandbox,
    clock,
    bridge,
    launch: { openCodePath, trustProjectConfig, startupTimeoutMs, idleTimeoutMs, verbose },
    notify: credentials.notify?.target,
    reconnectTimeoutMs: settings.reconnectTimeoutMs,
    lastTurn: () => data.lastTurn?.id,
    conversation: data.conversation,
    isNew: !stored,
    adopts: data.adopts,
    workDir,
    report,
    models: () => proxy,
  });
  const proxy: ModelProxy = new ModelProxy({ client, clock, report });
  for (const turn of data.abortedTurns ?? [])
    client.enqueueWithoutConnecting({ type: 'abort', turn });
  await launch(client, {
    clock,
    startupTimeoutMs,
    abortSignal,
    isResume: !!stored,
    catalogue: likelyCatalogue(lastRoutes),
  });

  const welcome = await client.welcome;
  data.conversation = welcome.conversation;
  data.hasStore = settings.sessionStore && true;
  const mcpSecrets = (): string[] => resolveMcpServers(settings).mcpSecrets;
  return new SessionHandle({
    sessionId,
    mcpSecrets,
    notifies: !!settings.notify,
    saver:
      settings.sessionStore &&
      new SessionSaver({
        stored: new StoredSession(settings.sessionStore, sessionId, clock),
        client,
        conversation: data.conversation,
        secrets: mcpSecrets,
      }),
    isResume: !!stored,
    clock,
    workDir,
    data,
    welcome,
    continueFrom: start.continueFrom,
    observer: {
      sandbox,
      clock,
      stateDir: bridge.stateDir,
      conversation: welcome.conversation,
      reconnectTimeoutMs: settings.reconnectTimeoutMs,
    },
    client,
    proxy,
    report,
    readsProject: trustProjectConfig && !settings.languageModel,
    async prepare(turn, project) {
      const prepared = await prepareTurn({ settings, start, turn, project, credentials });
      for (const secret of prepared.secrets) secrets.add(secret);
      for (const warning of prepared.warnings.filter(text => isFirstWarning(settings, text))) {
        if (verbose) report('warn', 'model', warning);
        else console.warn(warning);
      }
      return prepared;
    },
  });
}

/** Waits until OpenCode answers. A start that fails leaves no process that it started. */
async function launch(
  client: DaemonClient,
  options: {
    clock: Clock;
    startupTimeoutMs: number;
    abortSignal: AbortSignal | undefined;
    isResume: boolean;
    catalogue: FrameOf<'start'>['catalogue'];
  },
): Promise<void> {
  const { clock, startupTimeoutMs, abortSignal, isResume, catalogue } = options;
  const cutShort = defer();
  const listener =
    abortSignal && addAbortListener(abortSignal, () => cutShort.reject(abortSignal.reason));
  const cancelDeadline = clock.after(startupTimeoutMs + DAEMON_HEAD_START_MS, () => {
    const message = `The bridge did not answer within ${startupTimeoutMs} ms. Raise \`startupTimeoutMs\` if the sandbox is slow.`;
    cutShort.reject(new OpenCodeStdioStartupError({ message }));
  });

  try {
    await Promise.race([client.request({ type: 'start', catalogue }), cutShort.promise]);
  } catch (error) {
    // A resumed session's daemon may be in the middle of a turn, unless OpenCode is what failed.
    const mayBeWorking = isResume && !OpenCodeStdioStartupError.isInstance(error);
    if (client.isConnected && !mayBeWorking)
      await settlesWithin(client.shutDown('stop'), CLEANUP_MS, clock);
    await client.close(error);
    throw error;
  } finally {
    cancelDeadline();
    listener?.[Symbol.dispose]();
  }
}
