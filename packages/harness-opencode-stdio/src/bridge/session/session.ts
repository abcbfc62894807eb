import { dirname } from 'node:path';
import { Mutex } from 'async-mutex';
import type { Command, FrameOf, HostFrame } from '../../opencode-stdio-bridge-protocol.ts';
import type { Reply } from '../../protocol/history.ts';
import { toBoundedJson } from '../../wire/limits.ts';
import { BridgeError, historyMissingError, toFailure } from '../bridge-error.ts';
import { ChangeTracker } from '../changes/change-tracker.ts';
import { undoUnfinishedMoves, type ChangeServices } from '../changes/logged-moves.ts';
import { History } from '../history/history.ts';
import { readProjectConfig } from '../opencode/config/project-files.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import { Journals } from '../store/journals.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Conversation, Turn } from '../store/session-state.ts';
import { HostContact } from '../turn/host-contact.ts';
import type { AttachedHost } from './attached-host.ts';
import { follow, type OwnResult } from './follow.ts';
import { applyHistoryCommand } from './history-commands.ts';
import type { ModelTunnel } from './model-tunnel.ts';
import { TurnQueue } from './turn-queue.ts';
import { readStatus } from './status.ts';
import { watch, type HostPresence } from './watch.ts';
import { TurnNews } from './news.ts';
import { applySaveCommand } from './save-commands.ts';

/** A host resends only the commands that were not acknowledged, and has far fewer of those than this. */
const REMEMBERED_COMMANDS = 4096;

/** What an observer may ask for. Of these, only `abort` changes anything. */
const OBSERVER_COMMANDS = [
  'read-status',
  'read-history',
  'read-changes',
  'export',
  'abort',
] as const;

type SessionCommand = Exclude<Command, { type: 'stop' | 'destroy' }>;

export interface SessionOptions {
  sessionLog: SessionLog;
  supervisor: Supervisor;
  tunnel: ModelTunnel;
}

type Outcome = Pick<FrameOf<'ack'>, 'failure' | 'reply'>;

interface Attachment {
  host: AttachedHost;
  conversation: Conversation;
  ownResults: Set<OwnResult>;
  following?: AbortController;
  /** It has said when its tools start. A result that first had to wait for a connection proves nothing. */
  runsTools?: boolean;
}

/** Applies the attached host's commands, each once, and sends it the turn that it follows. */
export class Session {
  readonly news: TurnNews;
  readonly #sessionLog: SessionLog;
  readonly #journals: Journals;
  readonly contact: HostContact;
  readonly #supervisor: Supervisor;
  readonly #tunnel: ModelTunnel;
  readonly #turns: TurnQueue;
  readonly #outcomes = new Map<string, Promise<Outcome>>();
  readonly #changes: ChangeServices;
  /** The save of a host that was displaced may still be under way when the next host asks for one. */
  readonly #saves = new Mutex();
  #attached: Attachment | undefined;
  #hasHadHost = false;

  constructor({ sessionLog, supervisor, tunnel }: SessionOptions) {
    const { layout, system } = supervisor;
    this.#sessionLog = sessionLog;
    this.#supervisor = supervisor;
    this.#tunnel = tunnel;
    supervisor.secrets.rememberIn(sessionLog);
    this.#journals = new Journals(sessionLog, { layout, fs: system.fs });
    const ownDirs = [layout.stateDir, layout.runtimeDir].map(dir => dirname(dir));
    const tracker = new ChangeTracker({ ...layout, ownDirs });
    this.#changes = { sessionLog, journals: this.#journals, tracker };
    this.contact = new HostContact({
      clock: system.clock,
      idleTimeoutMs: () => supervisor.idleTimeoutMs,
      probe: () => this.#attached?.host.send({ type: 'probe' }),
    });
    const services = {
      supervisor,
      ...this.#changes,
      withdrawModelRequests: () => tunnel.cancelUnanswered(),
      hasHostRequests: () => tunnel.isWaiting,
      host: this.contact,
    };
    this.#turns = new TurnQueue(services, this.#journals, () => this.#attached !== undefined);
    this.news = new TurnNews({ sessionLog, journals: this.#journals, queue: this.#turns, tunnel });
  }

  get hostPresence(): HostPresence {
    if (this.#attached) return 'attached';
    return this.#hasHadHost ? 'gone' : 'never';
  }

  /** Whether anything is going on that does not wait for the host. */
  get isWorking(): boolean {
    const waitsForModel = this.#tunnel.isWaiting && !this.#turns.isRunningTool;
    return this.#supervisor.isStarting || (this.#turns.isWorking && !waitsForModel);
  }

  attach(host: AttachedHost, conversation: Conversation, isNewHost: boolean): void {
    const { state } = this.#sessionLog;
    const turn = state.latestTurnIn(conversation);
    this.#attached?.following?.abort();
    this.#attached = { host, conversation, ownResults: new Set() };
    this.#hasHadHost = true;
    const unanswered = (turn && !turn.end && this.#journals.open(turn.id).state.unanswered) || [];
    host.send({
      type: 'welcome',
      modelRequests: this.#tunnel.openRequests,
      conversation: conversation.id,
      latestTurn: turn && {
        id: turn.id,
        isRunning: !turn.end,
        unanswered: unanswered.map(({ call }) => call),
      },
      isUnused: state.turns.size === 0,
    });
    this.#tunnel.onAttach({ isNewHost });
    this.contact.noteSignOfLife();
  }

  detach(): void {
    this.#attached?.following?.abort();
    this.#attached = undefined;
    this.contact.noteDetach();
    // A call of a host tool becomes a pause when its host leaves, so the turn's watchers look again.
    const turn = this.#sessionLog.state.unfinishedTurn;
    if (turn) this.#journals.open(turn.id).changes.emit('append');
  }

  /** Serves an observer's one request. `signal` aborts when its connection closes. */
  async observe(
    observer: AttachedHost,
    { conversation: id }: FrameOf<'observe'>,
    request: HostFrame,
    signal: AbortSignal,
  ): Promise<void> {
    const { state } = this.#sessionLog;
    const conversation = id === undefined ? state.newestConversation : state.conversations.get(id);
    if (!conversation) throw historyMissingError(this.#supervisor.layout.stateDir);
    if (request.type === 'watch') {
      const host = (): HostPresence => this.hostPresence;
      return watch({
        observer,
        request,
        state,
        conversation,
        journals: this.#journals,
        host,
        clock: this.#supervisor.system.clock,
        signal,
      });
    }
    if (!isObserverCommand(request))
      throw new BridgeError('state', `An observer may not send "${request.type}".`);
    await this.#acknowledge({ host: observer, conversation }, request);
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
    await this.#turns.stop();
    // A destroy is about to delete the only copies of what a dead daemon's rewind left half written.
    await undoUnfinishedMoves(this.#changes);
  }

  async #follow(attached: Attachment, request: FrameOf<'follow'>): Promise<void> {
    const { host, ownResults } = attached;
    attached.following?.abort();
    const { signal } = (attached.following = new AbortController());
    try {
      const journal = this.#turns.prepareFollow(request);
      this.news.expect(request.turn);
      const { subscription, turn, after } = request;
      const { modelId, unanswered, answered } = journal.state;
      host.send({
        type: 'following',
        subscription,
        modelId,
        unanswered: unanswered.filter(({ seq }) => seq <= after).map(({ call }) => call),
        answered: [...answered],
      });
      await follow({ host, journal, turn, after, ownResults, signal });
    } catch (error) {
      if (signal.aborted) return;
      const { subscription } = request;
      const failure = toFailure(error);
      host.send({ type: 'following', subscription, unanswered: [], answered: [], failure });
    }
  }

  async #acknowledge(
    { host, conversation }: Omit<Attachment, 'ownResults'>,
    command: SessionCommand,
  ): Promise<void> {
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
    // A command that only reads can safely run again, and its reply may be too large to keep.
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
        if (conversation.unfinishedMove) {
          await this.#turns.enqueue(() => undoUnfinishedMoves(this.#changes));
        }
        await this.#supervisor.start();
        void this.#supervisor.rehearse(command.catalogue);
        return undefined;
      case 'read-status': {
        const isLive = (turn: Turn): boolean => this.#turns.isLive(turn);
        return {
          type: 'status',
          ...readStatus(conversation, { journals: this.#journals, isLive }),
        };
      }
      case 'read-project':
        return { type: 'project', ...readProjectConfig(this.#supervisor.layout.workDir) };
      case 'prompt':
        this.news.expect(command.turn);
        return this.#turns.prompt(command, conversation);
      case 'tools-starting':
        if (this.#attached) this.#attached.runsTools = true;
        return this.#turns.changesOf(command.turn)?.beforeHostTools();
      case 'tool-result':
      case 'approval': {
        if (command.type === 'tool-result' && this.#attached?.runsTools)
          this.#turns.changesOf(command.turn)?.afterHostTool();
        const own = this.#turns.answer(command);
        if (own) this.#attached?.ownResults.add(own);
        return undefined;
      }
      case 'steer':
        return this.#turns.steer(command);
      case 'abort':
        await this.#turns.abort(command.turn);
        // The turn's commands may be orphans of a daemon that was killed.
        return this.#supervisor.swept;
      case 'end-seen':
        return this.news.noteEndSeen(command.turn);
      case 'save':
      case 'read-page':
      case 'restore-pages':
      case 'restore': {
        const options = { conversation, supervisor: this.#supervisor, ...this.#changes };
        return this.#saves.runExclusive(() => applySaveCommand(command, options, this.#turns));
      }
      case 'compact':
        return this.#turns.compact(command, conversation);
      case 'model-head':
      case 'model-chunk':
      case 'model-end':
        return this.#tunnel.receive(command);
      default: {
        const history = new History({
          conversation,
          supervisor: this.#supervisor,
          ...this.#changes,
        });
        const reply = await applyHistoryCommand(command, history, this.#turns);
        if (reply) toBoundedJson(reply, `The session's ${reply.type}`);
        return reply;
      }
    }
  }
}

function isObserverCommand(frame: HostFrame): frame is FrameOf<(typeof OBSERVER_COMMANDS)[number]> {
  return OBSERVER_COMMANDS.some(type => type === frame.type);
}
