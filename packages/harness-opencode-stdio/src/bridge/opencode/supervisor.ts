import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ConfigProvidersResponse, Event, Model } from '@opencode-ai/sdk/v2/client';
import { BUNDLED_PROVIDERS } from '../../protocol/catalogue.ts';
import { redact, type Failure } from '../../protocol/failure.ts';
import type { Diagnostic } from '../../protocol/turn-event.ts';
import type { Launch, TurnSetup } from '../../protocol/turn-setup.ts';
import { BridgeError } from '../bridge-error.ts';
import type { ModelTunnel } from '../session/model-tunnel.ts';
import { TURN_ENDED, type DaemonApi, type PluginProfile } from './plugin-rpc.ts';
import { sweepProcesses } from '../os/process-sweep.ts';
import type { Conversation } from '../store/session-record.ts';
import type { Layout } from '../store/layout.ts';
import { chooseModel } from './choose-model.ts';
import { unwrap } from './failures.ts';
import { openSession } from './open-session.ts';
import { OpenCodeProcess, PINNED_VERSION } from './opencode-process.ts';
import { createProfile, fingerprintOf, loadWorkInstance } from './work-instance.ts';

/** Whoever is using OpenCode at the moment: a turn, or a compaction between turns. */
export interface OpenCodeListener extends Pick<
  DaemonApi,
  'gate' | 'compactionInstructions' | 'continuesAfterCompaction'
> {
  onEvent(event: Event): void;
}

/** OpenCode, ready for a prompt. */
export interface Prepared {
  openCode: OpenCodeProcess;
  sessionId: string;
  model: Model;
}

/** What one OpenCode process has loaded. */
interface Loaded {
  openCode: OpenCodeProcess;
  /** It reads its catalogue once, on first use. */
  catalogue?: 'slice' | 'full';
  profile?: PluginProfile;
  instance?: { fingerprint: string; offer: ConfigProvidersResponse } | 'failed';
  /** The session that it is known to have. */
  sessionId?: string;
}

export interface SupervisorOptions {
  layout: Layout;
  tunnel: ModelTunnel;
  report: (diagnostic: Diagnostic) => void;
}

/** Keeps an OpenCode running and set up the way the next turn needs it. */
export class Supervisor {
  readonly layout: Layout;
  /** Set by each attach. A change applies from the next turn. */
  launch: Launch | undefined;
  user: OpenCodeListener | undefined;
  readonly #options: SupervisorOptions;
  readonly #secrets = new Set<string>();
  /** Ends what a killed daemon and its OpenCode left behind. */
  readonly #swept: Promise<void>;
  #loaded: Loaded | undefined;
  #starting: Promise<Loaded> | undefined;
  #stopped = false;

  constructor(options: SupervisorOptions) {
    this.#options = options;
    this.layout = options.layout;
    this.#swept = sweepProcesses(options.layout.owner);
  }

  get isStarting(): boolean {
    return this.#starting !== undefined;
  }

  start(): Promise<Loaded> {
    return (this.#starting ??= this.#ensureRunning().finally(() => (this.#starting = undefined)));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#loaded?.openCode.kill();
    await sweepProcesses(this.layout.owner);
  }

  async prepare(setup: TurnSetup, conversation: Conversation): Promise<Prepared> {
    this.#learnSecrets(setup);
    const loaded = await this.#processFor(setup);
    const { openCode } = loaded;
    loaded.profile = createProfile(setup, this.layout, openCode.launch);
    await openCode.plugin.configure(loaded.profile);

    const fingerprint = fingerprintOf(setup);
    if (typeof loaded.instance !== 'object' || loaded.instance.fingerprint !== fingerprint) {
      if (loaded.instance) await openCode.client.instance.dispose();
      loaded.instance = 'failed';
      const offer = await loadWorkInstance(openCode.client, setup, this.layout);
      loaded.instance = { fingerprint, offer };
    }
    const model = chooseModel(loaded.instance.offer, setup);
    if (loaded.sessionId === undefined || loaded.sessionId !== conversation.state.sessionId) {
      loaded.sessionId = await openSession(openCode.client, conversation, this.layout.workDir);
    }
    return { openCode, model, sessionId: loaded.sessionId };
  }

  /** Gives a running turn the keys of a host that has just continued it. */
  renewCredentials(setup: TurnSetup): void {
    this.#learnSecrets(setup);
    this.#amendProfile(({ providers }) => ({
      providers: providers.map(access => ({
        ...access,
        key: setup.providers.find(({ id }) => id === access.id)?.key ?? access.key,
      })),
    }));
  }

  /** Until the next turn. OpenCode can begin another step while it handles an abort. */
  blockModelCalls(): void {
    this.#amendProfile(() => ({ halted: true }));
  }

  redact(text: string): string {
    return redact(text, this.#secrets);
  }

  redacted<F extends Failure | undefined>(failure: F): F {
    if (!failure) return failure;
    const responseBody = failure.responseBody && this.redact(failure.responseBody);
    return { ...failure, message: this.redact(failure.message), responseBody };
  }

  #amendProfile(amend: (profile: PluginProfile) => Partial<PluginProfile>): void {
    const { profile, openCode } = this.#loaded ?? {};
    if (!profile || !openCode || openCode.exitError) return;
    void openCode.plugin.configure.asEvent(Object.assign(profile, amend(profile)));
  }

  #learnSecrets({ secrets, providers }: TurnSetup): void {
    for (const secret of [...secrets, ...providers.flatMap(({ key }) => key ?? [])]) {
      this.#secrets.add(secret);
    }
  }

  async #processFor(setup: TurnSetup): Promise<Loaded> {
    const sliceServes = setup.providers.every(
      p => !p.catalogued || BUNDLED_PROVIDERS.includes(p.id),
    );
    let loaded = await this.start();
    const { launch } = loaded.openCode;
    if (
      // OpenCode remembers a load that failed, and cannot be made to dispose of it.
      loaded.instance === 'failed' ||
      (loaded.catalogue === 'slice' && !sliceServes) ||
      launch.openCodePath !== this.launch?.openCodePath ||
      launch.trustProjectConfig !== this.launch?.trustProjectConfig
    ) {
      await loaded.openCode.retire();
      loaded = await this.start();
    }
    if (loaded.catalogue) return loaded;

    // With no file there, OpenCode falls back to the full catalogue that is built into it.
    loaded.catalogue = sliceServes && (await this.#isPinned(loaded.openCode)) ? 'slice' : 'full';
    if (loaded.catalogue === 'slice') {
      copyFileSync(join(this.layout.runtimeDir, 'catalogue.json'), this.layout.catalogueFile);
    }
    return loaded;
  }

  async #isPinned({ client, launch }: OpenCodeProcess): Promise<boolean> {
    if (launch.openCodePath === undefined) return true;
    return (await unwrap(client.global.health(), 'tell its version')).version === PINNED_VERSION;
  }

  async #ensureRunning(): Promise<Loaded> {
    if (this.#loaded && !this.#loaded.openCode.exitError) return this.#loaded;
    await Promise.all([this.#swept, this.#loaded?.openCode.ended]);
    const { launch } = this;
    if (this.#stopped || !launch) throw new BridgeError('runtime', 'The session is stopping.');

    const { tunnel, report } = this.#options;
    const openCode = new OpenCodeProcess({
      layout: this.layout,
      launch,
      functions: {
        gate: request => this.user?.gate(request) ?? Promise.resolve(TURN_ENDED),
        compactionInstructions: () => this.user?.compactionInstructions(),
        continuesAfterCompaction: id => this.user?.continuesAfterCompaction(id) ?? false,
        openModelRequest: request => tunnel.open(request),
        readModelResponse: request => tunnel.read(request),
        cancelModelRequest: request => tunnel.cancel(request),
      },
      onEvent: event => this.user?.onEvent(event),
      onLog: line => {
        if (!this.launch?.verbose) return;
        const level = / level=ERROR /.test(line)
          ? 'error'
          : / level=WARN /.test(line)
            ? 'warn'
            : 'debug';
        report({ level, subsystem: 'log', message: this.redact(line) });
      },
    });
    void openCode.ended.then(() => tunnel.cancelAll());
    this.#loaded = { openCode };
    await openCode.ready;
    return this.#loaded;
  }
}
