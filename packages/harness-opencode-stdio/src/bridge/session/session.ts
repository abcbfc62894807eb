import type { Command, FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { Reply } from '../../protocol/history.ts';
import type { Launch } from '../../protocol/turn-setup.ts';
import { toBoundedJson } from '../../wire/limits.ts';
import { toFailure } from '../bridge-error.ts';
import { undoUnfinishedMove } from '../changes/restore.ts';
import { Snapshots } from '../changes/snapshots.ts';
import { History } from '../history/history.ts';
import type { LaunchOpenCode } from '../opencode/process/opencode.ts';
import { readProjectConfig } from '../opencode/config/project-files.ts';
import { Supervisor } from '../opencode/supervisor.ts';
import type { System } from '../os/system.ts';
import type { JournalIndex } from '../store/journal-index.ts';
import type { Layout } from '../store/layout.ts';
import type { Conversation } from '../store/session-record.ts';
import type { AttachedHost } from './attached-host.ts';
import { follow, type OwnResult } from './follow.ts';
import { applyHistoryCommand } from './history-commands.ts';
import { ModelTunnel } from './model-tunnel.ts';
import { TurnQueue } from './turn-queue.ts';

/** Far more than a host leaves unacknowledged, which is all it can resend. */
const REMEMBERED_COMMANDS = 4096;

type SessionCommand = Exclude<Command, { type: 'stop' | 'destroy' }>;

export interface SessionOptions {
  layout: Layout;
  system: System;
  journals: JournalIndex;
  launchOpenCode: LaunchOpenCode;
}

type Outcome = Pick<FrameOf<'ack'>, 'failure' | 'reply'>;

interface Attachment {
  host: AttachedHost;
  conversation: Conversation;
  ownResults: Set<OwnResult>;
  following?: AbortController;
}

/** Applies the attached host's commands, each once, and sends it the turn that it follows. */
export class Session {
  readonly #journals: JournalIndex;
  readonly #supervisor: Supervisor;
  readonly #tunnel: ModelTunnel;
  readonly #turns: TurnQueue;
  readonly #outcomes = new Map<string, Promise<Outcome>>();
  readonly #snapshots: Snapshots;
  #attached: Attachment | undefined;

  constructor({ layout, system, journals, launchOpenCode }: SessionOptions) {
    this.#journals = journals;
    this.#snapshots = new Snapshots(layout);
    this.#tunnel = new ModelTunnel(frame => this.#attached?.host.send(frame));
    this.#supervisor = new Supervisor({
      layout,
      system,
      launchOpenCode,
      tunnel: this.#tunnel,
      report: diagnostic => this.#attached?.host.report(diagnostic),
    });
    this.#turns = new TurnQueue({
      journals,
      supervisor: this.#supervisor,
      snapshots: this.#snapshots,
      isHostAttached: () => this.#attached !== undefined,
      withdrawModelRequests: () => this.#tunnel.cancelUnanswered(),
      isModelWaiting: () => this.#tunnel.isWaiting && this.#attached === undefined,
    });
  }

  /** Whether anything is going on that does not wait for the host. */
  get isWorking(): boolean {
    const waitsForModel = this.#tunnel.isWaiting && !this.#turns.isRunningTool;
    return this.#supervisor.isStarting || (this.#turns.isWorking && !waitsForModel);
  }

  attach(options: {
    host: AttachedHost;
    conversation: Conversation;
    launch: Launch;
    isNewHost: boolean;
  }): void {
    const { host, conversation, launch, isNewHost } = options;
    this.detach();
    this.#attached = { host, conversation, ownResults: new Set() };
    this.#supervisor.setLaunch(launch);
    host.send({ type: 'welcome', modelRequests: this.#tunnel.openRequests });
    this.#tunnel.onAttach({ isNewHost });
  }

  detach(): void {
    this.#attached?.following?.abort();
    this.#attached = undefined;
  }

  receive(frame: SessionCommand | FrameOf<'follow'>): void {
    const attached = this.#attached;
    if (!attached) return;
    if (frame.type === 'follow') void this.#follow(attached, frame);
    else void this.#acknowledge(attached, frame);
  }

  noteIdleExit(): void {
    this.#turns.noteIdleExit();
  }

  /** Ends OpenCode for good. */
  async stop(): Promise<void> {
    this.detach();
    this.#turns.stop();
    await this.#supervisor.stop();
  }

  async #follow(attached: Attachment, request: FrameOf<'follow'>): Promise<void> {
    const { host, conversation, ownResults } = attached;
    attached.following?.abort();
    const { signal } = (attached.following = new AbortController());
    try {
      const journal = this.#turns.prepareFollow(request, conversation);
      await follow({
        host,
        journal,
        ownResults,
        number: this.#journals.numberOf(request.turn),
        request,
        signal,
      });
    } catch (error) {
      if (signal.aborted) return;
      const { subscription } = request;
      const failure = toFailure(error);
      host.send({ type: 'following', subscription, unanswered: [], answered: [], failure });
    }
  }

  async #acknowledge({ host, conversation }: Attachment, command: SessionCommand): Promise<void> {
    const { id } = command;
    let outcome = this.#outcomes.get(id);
    if (!outcome) {
      outcome = this.#apply(command, conversation).then(
        reply => ({ reply: reply ?? undefined }),
        (error: unknown) => ({ failure: toFailure(error) }),
      );
      this.#outcomes.set(id, outcome);
      const [oldest = ''] = this.#outcomes.keys();
      if (this.#outcomes.size > REMEMBERED_COMMANDS) this.#outcomes.delete(oldest);
    }
    const { failure, reply } = await outcome;
    // A question can be answered again, and its answer may be large.
    if (reply) this.#outcomes.delete(id);
    host.send({
      type: 'ack',
      id,
      reply,
      failure: failure && this.#supervisor.secrets.hideIn(failure),
    });
  }

  async #apply(command: SessionCommand, conversation: Conversation): Promise<Reply | void> {
    switch (command.type) {
      case 'start':
        if (conversation.state.unfinishedMove) {
          await this.#turns.betweenTurns(() => undoUnfinishedMove(this.#snapshots, conversation));
        }
        await this.#supervisor.start();
        if (command.catalogue) void this.#supervisor.rehearse(command.catalogue);
        return undefined;
      case 'read-project':
        return { type: 'project', ...readProjectConfig(this.#supervisor.layout.workDir) };
      case 'prompt':
        return this.#turns.prompt(command, conversation);
      case 'tool-result':
      case 'approval': {
        const own = this.#turns.answer(command);
        if (own) this.#attached?.ownResults.add(own);
        return undefined;
      }
      case 'steer':
        return this.#turns.steer(command);
      case 'abort':
        return this.#turns.abort(command);
      case 'compact':
        return this.#turns.compact(command, conversation);
      case 'model-head':
      case 'model-chunk':
      case 'model-end':
        return this.#tunnel.receive(command);
      default: {
        const history = new History({
          conversation,
          journals: this.#journals,
          supervisor: this.#supervisor,
          snapshots: this.#snapshots,
        });
        const reply = await applyHistoryCommand(command, history, this.#turns);
        if (reply) toBoundedJson(reply, `The session's ${reply.type}`);
        return reply;
      }
    }
  }
}
