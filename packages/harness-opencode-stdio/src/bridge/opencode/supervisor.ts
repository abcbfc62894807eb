import type { Diagnostic } from '../../protocol/turn-event.ts';
import type { Launch, TurnSetup } from '../../protocol/turn-setup.ts';
import { messageOf } from '../../protocol/failure.ts';
import { settlesWithin } from '../../wire/clock.ts';
import { unlessAborted } from '../../wire/deferred.ts';
import { BridgeError, ABORTED, stoppingError } from '../bridge-error.ts';
import type { System } from '../os/system.ts';
import type { Layout } from '../store/layout.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Conversation } from '../store/session-state.ts';
import { catalogueFor, Catalogues, type Catalogue } from './process/catalogues.ts';
import { modelsOf } from './choose-model.ts';
import { answersWhileIdle, boundLoad, whileAnswering } from './process/deadlines.ts';
import { IDLE_LISTENER, type OpenCodeListener } from './listener.ts';
import { openSession, type Prepared, type WorkInstance } from './open-session.ts';
import type { LaunchOpenCode, OpenCode } from './process/opencode.ts';
import type { DaemonApi, PluginProfile, ChangedVariables } from './plugin-rpc.ts';
import { rehearse } from './process/rehearse.ts';
import { Secrets } from './secrets.ts';
import {
  createProfile,
  fingerprintOf,
  loadWorkInstance,
  NO_SETUP,
} from './config/work-instance.ts';

export interface SupervisorOptions {
  layout: Layout;
  system: System;
  launchOpenCode: LaunchOpenCode;
  /** Takes the model requests that the host makes. */
  tunnel: {
    open: DaemonApi['openModelRequest'];
    read: DaemonApi['readModelResponse'];
    cancel: DaemonApi['cancelModelRequest'];
    cancelAll: () => void;
  };
  report: (diagnostic: Diagnostic) => void;
}

/** A rehearsal would slow down a prompt that is already on its way, so it first waits this long for one. */
const REHEARSAL_DELAY_MS = 300;
const SHRINK_MS = 1000;

interface Loaded extends WorkInstance {
  type: 'loaded';
  fingerprint: string;
  profile: PluginProfile;
}

type State =
  | { type: 'off' }
  | { type: 'starting'; openCode?: OpenCode; started: Promise<OpenCode> }
  | { type: 'started'; openCode: OpenCode }
  /** OpenCode caches a failed load of the work directory for good, so after one it must be relaunched. */
  | { type: 'loading' | 'load-failed'; openCode: OpenCode }
  | Loaded
  | { type: 'stopped' };

/** Keeps an OpenCode running and set up the way the next turn needs it. */
export class Supervisor {
  readonly layout: Layout;
  readonly system: System;
  readonly secrets: Secrets = new Secrets();
  /** How the sandbox's variables have changed since the daemon started, as of the last attach. */
  changedVariables: ChangedVariables = {};
  readonly #options: SupervisorOptions;
  /** Resolves when the processes that a killed daemon and its OpenCode left behind have ended. */
  readonly swept: Promise<void>;
  readonly #catalogues: Catalogues;
  /** Whether anything has asked for the work directory yet. */
  #isUsed = false;
  #state: State = { type: 'off' };
  #launch: Launch | undefined;
  #listener = IDLE_LISTENER;

  constructor(options: SupervisorOptions) {
    this.#options = options;
    this.layout = options.layout;
    this.system = options.system;
    this.#catalogues = new Catalogues(options.layout, options.system.fs);
    this.swept = options.system.sweepProcesses(options.layout.owner);
  }

  get isStarting(): boolean {
    return this.#state.type === 'starting';
  }

  get idleTimeoutMs(): number {
    return this.#launch?.idleTimeoutMs ?? Infinity;
  }

  /** Called at each attach. A change applies from the next turn. */
  setLaunch(launch: Launch): void {
    this.#launch = launch;
  }

  /** Lets `listener` hear and answer OpenCode for as long as `work` takes. */
  async withListener<Result>(
    openCode: OpenCode,
    listener: OpenCodeListener,
    work: () => Promise<Result>,
  ): Promise<Result> {
    this.#listener = listener;
    try {
      return await whileAnswering(work(), { openCode, clock: this.system.clock });
    } finally {
      this.#listener = IDLE_LISTENER;
    }
  }

  /** Resolves when an OpenCode answers. It launches one if there is none, or a dead one. */
  async start(): Promise<OpenCode> {
    if (this.#state.type === 'starting') return this.#state.started;
    const current = this.#openCode;
    if (current && !current.exitError) return current;
    const started = this.#launchAfter(current);
    this.#moveTo({ type: 'starting', started });
    return started;
  }

  async stop(): Promise<void> {
    const openCode = this.#openCode;
    const hasWritten = this.#state.type === 'loaded' && !openCode?.exitError;
    this.#state = { type: 'stopped' };
    if (openCode && hasWritten)
      await settlesWithin(openCode.plugin.shrinkHistory(), SHRINK_MS, this.system.clock);
    await openCode?.kill();
  }

  /**
   * Warms OpenCode up with a throwaway turn while the first prompt has not come. `catalogue` is the one
   * that the prompt will probably need.
   */
  async rehearse(catalogue: Catalogue): Promise<void> {
    const state = this.#state;
    const isWanted = (): boolean => this.#state === state && !this.#isUsed;
    if (state.type !== 'started') return;
    await settlesWithin(state.openCode.ended, REHEARSAL_DELAY_MS, this.system.clock);
    if (!isWanted() || this.#catalogues.chosenFor(state.openCode)) return;
    const report = (message: string): void =>
      this.#options.report({ level: 'debug', subsystem: 'start', message });
    try {
      await this.#catalogues.choose(state.openCode, catalogue);
      await rehearse(state.openCode.client, this.layout.rehearsalDir, isWanted);
      if (isWanted()) report('The session is prepared.');
    } catch (error) {
      report(`The session could not be prepared: ${messageOf(error)}`);
    }
  }

  async prepare(
    setup: TurnSetup,
    stored: { sessionLog: SessionLog; conversation: Conversation },
    signal?: AbortSignal,
  ): Promise<Prepared> {
    this.secrets.learn(setup);
    const openCode = await this.#openCodeFor(setup, signal);
    const load = this.#load(openCode, setup).then(loaded =>
      openSession(loaded, setup, { ...stored, workDir: this.layout.workDir, fs: this.system.fs }),
    );
    return boundLoad(load, { openCode, clock: this.system.clock, signal });
  }

  /** Lets `work` call the plugin, which needs no work directory. */
  async usePlugin<Result>(work: (plugin: OpenCode['plugin']) => Promise<Result>): Promise<Result> {
    const openCode = await this.start();
    return whileAnswering(work(openCode.plugin), { openCode, clock: this.system.clock });
  }

  /** Lets `work` use OpenCode's API between turns, with the work directory loaded under any setup. */
  async whileLoaded(work: (openCode: OpenCode) => Promise<void>): Promise<void> {
    const openCode = await this.#openCodeFor(NO_SETUP, undefined);
    const loading =
      this.#state.type === 'loaded' ? Promise.resolve() : this.#load(openCode, NO_SETUP);
    await boundLoad(
      loading.then(() => work(openCode)),
      { openCode, clock: this.system.clock },
    );
  }

  /** Gives a running turn the credentials of a host that has just continued it. */
  renewCredentials(setup: TurnSetup): void {
    this.secrets.learn(setup);
    if (this.#state.type !== 'loaded' || this.#state.openCode.exitError) return;
    const { profile, openCode } = this.#state;
    profile.providers = profile.providers.map(access => {
      const { key, bearer, env, headers } =
        setup.providers.find(({ id }) => id === access.id) ?? access;
      return { ...access, key: key ?? access.key, bearer, env, headers };
    });
    void openCode.plugin.configure.asEvent(profile);
  }

  get #openCode(): OpenCode | undefined {
    return 'openCode' in this.#state ? this.#state.openCode : undefined;
  }

  #moveTo(next: State): void {
    if (this.#state.type !== 'stopped') this.#state = next;
  }

  /** The running OpenCode if it can serve `setup`, or else a new one. */
  async #openCodeFor(setup: TurnSetup, signal: AbortSignal | undefined): Promise<OpenCode> {
    this.#isUsed = true;
    const start = async (): Promise<OpenCode> => {
      const started = await unlessAborted(this.start(), signal);
      if (!started) throw new BridgeError('aborted', ABORTED.message);
      return started;
    };
    const openCode = await start();
    if (!(await unlessAborted(answersWhileIdle(openCode, this.system.clock), signal))) {
      signal?.throwIfAborted();
      await openCode.kill();
      return start();
    }
    const state = this.#state;
    const isUnfit =
      state.type === 'load-failed' ||
      (this.#catalogues.chosenFor(openCode) === 'bundled' && catalogueFor(setup) === 'full') ||
      openCode.launch.openCodePath !== this.#launch?.openCodePath ||
      openCode.launch.trustProjectConfig !== this.#launch?.trustProjectConfig;
    if (!isUnfit) return openCode;
    await openCode.retire();
    return start();
  }

  async #load(openCode: OpenCode, setup: TurnSetup): Promise<Loaded> {
    const before = this.#state.type === 'loaded' ? this.#state : undefined;
    const profile = createProfile(setup, this.layout, openCode.launch);
    const fingerprint = fingerprintOf(setup, profile);
    // The plugin takes its messages in order, so the next request need not wait for an answer to this one.
    await openCode.plugin.configure.asEvent(profile);
    if (before?.fingerprint === fingerprint) return Object.assign(before, { profile });

    this.#moveTo({ type: 'loading', openCode });
    try {
      if (before) await openCode.client.instance.dispose();
      await this.#catalogues.choose(openCode, catalogueFor(setup));
      const offer = await loadWorkInstance(openCode, setup, this.layout, this.system.fs);
      const loaded: Loaded = { type: 'loaded', openCode, fingerprint, offer, profile };
      this.#moveTo(loaded);
      return loaded;
    } catch (error) {
      this.#moveTo({ type: 'load-failed', openCode });
      throw error;
    }
  }

  async #launchAfter(previous: OpenCode | undefined): Promise<OpenCode> {
    await Promise.all([this.swept, previous?.ended]);
    const state = this.#state;
    if (state.type !== 'starting' || !this.#launch) throw stoppingError();
    try {
      const openCode = (state.openCode = this.#launchOpenCode(this.#launch));
      await openCode.ready;
      this.#moveTo({ type: 'started', openCode });
      return openCode;
    } catch (error) {
      this.#moveTo({ type: 'off' });
      throw error;
    }
  }

  #launchOpenCode(launch: Launch): OpenCode {
    const { launchOpenCode, tunnel, report } = this.#options;
    const openCode = launchOpenCode({
      layout: this.layout,
      launch,
      functions: {
        gate: request => this.#listener.gate(request),
        beforeModelCall: call => this.#listener.beforeModelCall(call),
        onResponse: response => this.#listener.onResponse(response),
        onToolInput: delta => this.#listener.onToolInput(delta),
        onToolProgress: progress => this.#listener.onToolProgress(progress),
        findModel: (providerId, modelId) =>
          this.#state.type === 'loaded'
            ? modelsOf(this.#state.offer, providerId)[modelId]
            : undefined,
        changedVariables: () => this.changedVariables,
        compactionInstructions: () => this.#listener.compactionInstructions(),
        continuesAfterCompaction: id => this.#listener.continuesAfterCompaction(id),
        openModelRequest: request => tunnel.open(request),
        readModelResponse: request => tunnel.read(request),
        cancelModelRequest: request => tunnel.cancel(request),
      },
      onEvent: event => this.#listener.onEvent(event),
      onLog: line => {
        if (!this.#launch?.verbose) return;
        report({ level: levelOf(line), subsystem: 'log', message: this.secrets.hide(line) });
      },
    });
    void openCode.ended.then(() => tunnel.cancelAll());
    return openCode;
  }
}

function levelOf(logLine: string): Diagnostic['level'] {
  if (logLine.includes(' level=ERROR ')) return 'error';
  return logLine.includes(' level=WARN ') ? 'warn' : 'debug';
}
