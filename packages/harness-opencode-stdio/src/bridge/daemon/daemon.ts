import { existsSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import type { Command, FrameOf, HostFrame } from '../../opencode-stdio-bridge-protocol.ts';
import type { Failure } from '../../protocol/failure.ts';
import { toFailure } from '../bridge-error.ts';
import { ModelTunnel } from '../session/model-tunnel.ts';
import { Supervisor } from '../opencode/supervisor.ts';
import {
  readSessionRecord,
  type Conversation,
  type SessionRecord,
} from '../store/session-record.ts';
import type { Layout } from '../store/layout.ts';
import { admit, supersededError } from './admission.ts';
import { HostConnection } from './host-connection.ts';
import { follow } from '../session/follow.ts';
import { IdleWatch } from './idle-watch.ts';
import { removeStrayInboxes } from './inbox.ts';
import { JournalIndex } from '../store/journal-index.ts';
import { TurnQueue } from '../session/turn-queue.ts';

/** Far more than a host leaves unacknowledged, which is all it can resend. */
const REMEMBERED_COMMANDS = 4096;
const STRAY_INBOX_MS = 1000;

interface Attachment {
  connection: HostConnection;
  conversation: Conversation;
  turns: TurnQueue;
  following?: AbortController;
}

/** Takes connections, keeps one host attached, and routes its frames. */
export class Daemon {
  readonly #layout: Layout;
  readonly #supervisor: Supervisor;
  readonly #tunnel: ModelTunnel;
  readonly #idle: IdleWatch;
  readonly #outcomes = new Map<string, Promise<Failure | undefined>>();
  #session: { record: SessionRecord; turns: TurnQueue } | undefined;
  #attached: Attachment | undefined;
  #exiting: Promise<never> | undefined;

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#tunnel = new ModelTunnel(frame => this.#attached?.connection.send(frame));
    this.#supervisor = new Supervisor({
      layout,
      tunnel: this.#tunnel,
      report: diagnostic => this.#attached?.connection.report(diagnostic),
    });
    this.#idle = new IdleWatch({
      isWorking: () =>
        this.#supervisor.isStarting ||
        (!!this.#session?.turns.isWorking && !this.#tunnel.isWaiting),
      probe: () => (this.#attached?.connection.send({ type: 'probe' }), !!this.#attached),
      onIdle: () => void this.exit(),
    });
    setInterval(removeStrayInboxes, STRAY_INBOX_MS, layout.inboxDir);
  }

  accept(socket: Socket): void {
    if (this.#exiting) return void socket.destroy();
    const connection: HostConnection = new HostConnection({
      socket,
      inboxRoot: this.#layout.inboxDir,
      onFrame: frame => this.#receive(connection, frame),
      onClose: () => {
        if (this.#attached?.connection !== connection) return;
        this.#attached = undefined;
        this.#idle.touch();
      },
    });
  }

  /** Ends every process of the session. An unfinished turn stays in its journal to be driven on. */
  exit(command?: FrameOf<'stop' | 'destroy'>): Promise<never> {
    const connection = this.#attached?.connection;
    this.#attached = undefined;
    return (this.#exiting ??= (async () => {
      await this.#supervisor.stop();
      const { stateDir, recordFile, inboxDir } = this.#layout;
      if (command) connection?.send({ type: 'ack', id: command.id });
      await connection?.flush();
      const keepsState = command?.type !== 'destroy' && existsSync(recordFile);
      rmSync(keepsState ? inboxDir : stateDir, { recursive: true, force: true, maxRetries: 3 });
      // The socket closes with the process, which is how the host knows that nothing is left.
      process.exit(0);
    })());
  }

  #receive(connection: HostConnection, frame: HostFrame): void {
    if (this.#exiting) return;
    if (frame.type === 'attach') return this.#attach(connection, frame);
    const attached = this.#attached;
    if (attached?.connection !== connection) return;
    this.#idle.touch();
    if (frame.type === 'follow') void this.#follow(attached, frame);
    else if (frame.type !== 'alive') void this.#acknowledge(attached, frame);
  }

  #attach(connection: HostConnection, frame: FrameOf<'attach'>): void {
    try {
      const stored = this.#session?.record ?? readSessionRecord(this.#layout.recordFile);
      const { record, conversation, isNewHost } = admit(frame, this.#layout, stored);
      this.#session ??= { record, turns: this.#createTurns(record) };

      const superseded = { type: 'refused', failure: supersededError().failure } as const;
      void this.#attached?.connection.close(isNewHost ? superseded : undefined);
      this.#attached = { connection, conversation, turns: this.#session.turns };
      this.#supervisor.launch = frame.launch;
      this.#idle.timeoutMs = frame.launch.idleTimeoutMs;
      this.#idle.touch();
      connection.send({ type: 'welcome' });
      this.#tunnel.onAttach({ isNewHost });
    } catch (error) {
      void connection
        .close({ type: 'refused', failure: toFailure(error) })
        .then(() => this.#session ?? this.exit());
    }
  }

  #createTurns(record: SessionRecord): TurnQueue {
    return new TurnQueue({
      journals: new JournalIndex(this.#layout, record),
      supervisor: this.#supervisor,
      isHostAttached: () => this.#attached !== undefined,
    });
  }

  async #follow(attached: Attachment, request: FrameOf<'follow'>): Promise<void> {
    const { connection, conversation, turns } = attached;
    attached.following?.abort();
    const { signal } = (attached.following = new AbortController());
    try {
      const journal = turns.prepareFollow(request, conversation);
      await follow({ connection, journal, request, signal });
    } catch (error) {
      const { subscription } = request;
      const failure = toFailure(error);
      // A prompt that was refused explains this better, so its acknowledgement goes first.
      setImmediate(() =>
        connection.send({ type: 'following', subscription, unanswered: [], answered: [], failure }),
      );
    }
  }

  async #acknowledge(attached: Attachment, command: Command): Promise<void> {
    const { id } = command;
    let outcome = this.#outcomes.get(id);
    if (!outcome) {
      outcome = this.#apply(attached, command).then(() => undefined, toFailure);
      this.#outcomes.set(id, outcome);
      const [oldest = ''] = this.#outcomes.keys();
      if (this.#outcomes.size > REMEMBERED_COMMANDS) this.#outcomes.delete(oldest);
    }
    attached.connection.send({
      type: 'ack',
      id,
      failure: this.#supervisor.redacted(await outcome),
    });
  }

  async #apply({ turns, conversation }: Attachment, command: Command): Promise<unknown> {
    switch (command.type) {
      case 'start':
        return this.#supervisor.start();
      case 'stop':
      case 'destroy':
        return this.exit(command);
      case 'prompt':
        return turns.prompt(command, conversation);
      case 'tool-result':
      case 'approval':
        return turns.answer(command);
      case 'steer':
        return turns.steer(command);
      case 'abort':
        return turns.abort(command);
      case 'compact':
        return turns.compact(command, conversation);
      case 'model-head':
      case 'model-chunk':
      case 'model-end':
        return this.#tunnel.receive(command);
    }
  }
}
