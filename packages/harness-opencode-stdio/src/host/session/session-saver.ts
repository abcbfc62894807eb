import { randomUUID } from 'node:crypto';
import { Mutex } from 'async-mutex';
import { OpenCodeStdioStoreError } from '../../opencode-stdio-errors.ts';
import { PAGE_BYTES, type Page, type SavedTurn, type SaveReply } from '../../protocol/save.ts';
import type { DaemonClient } from '../transport/daemon-client.ts';
import { expectReply, type ReplyOf } from '../transport/expect-reply.ts';
import type { Request } from '../transport/outbox.ts';
import type { StoredSession } from './stored-session.ts';

const MAX_ATTEMPTS = 3;

export interface SessionSaverOptions {
  stored: StoredSession;
  client: DaemonClient;
  conversation: string;
  secrets: () => string[];
}

/** Carries a session between its daemon and the user's store, one save at a time. */
export class SessionSaver {
  readonly #options: SessionSaverOptions;
  readonly #mutex = new Mutex();
  /** How far the last save reaches. */
  #savedTurn: SavedTurn | undefined;
  #mayHaveChanged = true;

  constructor(options: SessionSaverOptions) {
    this.#options = options;
  }

  /** Called when the daemon has been asked for anything that could change the session. */
  noteChange(): void {
    this.#mayHaveChanged = true;
  }

  /** `rejoinSession` opens and detaches a session several times, and need not save each time. */
  skipNextSave(): void {
    this.#mayHaveChanged = false;
  }

  /** Whether the store has a turn's event `seq`. */
  has(turn: string, seq: number): boolean {
    return this.#savedTurn?.id === turn && this.#savedTurn.seq >= seq;
  }

  /** Makes no contact with the sandbox if nothing can have changed since the last save. */
  save(): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      if (!this.#mayHaveChanged) return;
      this.#mayHaveChanged = false;
      try {
        this.#savedTurn = await this.#save();
        if (this.#savedTurn?.hasEnded === false) this.noteChange();
      } catch (error) {
        this.noteChange();
        throw error;
      }
    });
  }

  /**
   * A step may ask several things at once. The store has its next pause already then, but without the
   * answer that has just been given, and a restored session would ask and run that call again.
   */
  async saveAnswer(): Promise<void> {
    await this.#mutex.waitForUnlock();
    if (!this.#savedTurn || this.#savedTurn.openAsks > 1) await this.save();
  }

  /** Gives the restored turns, or `undefined` if the store does not have the session. */
  restore(): Promise<SavedTurn[] | undefined> {
    const { stored, client } = this.#options;
    return this.#mutex.runExclusive(async () => {
      const head = await stored.readHead();
      if (!head) return undefined;
      const { save, pages } = head;
      for await (const batch of inBatches(stored.readPages(head)))
        await client.request({ type: 'restore-pages', save, pages: batch }, 'A stored page');
      return (await this.#ask({ type: 'restore', save, pages }, 'restored')).turns;
    });
  }

  delete(): Promise<void> {
    return this.#mutex.runExclusive(() => this.#options.stored.delete());
  }

  async #save(attempt = 1): Promise<SavedTurn | undefined> {
    const { stored, conversation, secrets } = this.#options;
    // Read each time, since another host may have saved, or a write that seemed to fail may have landed.
    const head = await stored.readHead();
    const save = randomUUID();
    const base = head && { save: head.save, conversation: head.conversation };
    const { pages, firstPage, isWhole, latestTurn } = await this.#ask(
      { type: 'save', save, base, secrets: secrets() },
      'save',
    );
    const readPage = async (page: number): Promise<Uint8Array> => {
      const known = page === 0 ? firstPage : undefined;
      const data = known ?? (await this.#ask({ type: 'read-page', save, page }, 'page')).data;
      return Buffer.from(data, 'base64');
    };
    const next = { save, conversation, pages, isWhole, readPage };
    if (pages === 0 || (await stored.append(head, next))) return latestTurn;
    // Of two hosts that save at once, the daemon answers only the one that attached last.
    if (attempt < MAX_ATTEMPTS) return this.#save(attempt + 1);
    throw new OpenCodeStdioStoreError({
      message:
        'Nothing was saved, because other hosts keep saving this session. Use one host at a time.',
    });
  }

  async #ask<Type extends SaveReply['type']>(command: Request, type: Type): Promise<ReplyOf<Type>> {
    return expectReply(command, await this.#options.client.request(command), type);
  }
}

/** Joins small pages into one command, because each write to a hosted sandbox is slow. */
async function* inBatches(
  pages: AsyncIterable<{ page: number; bytes: Buffer }>,
): AsyncGenerator<Page[]> {
  let batch: Page[] = [];
  let size = 0;
  for await (const { page, bytes } of pages) {
    batch.push({ page, data: bytes.toString('base64') });
    size += bytes.length;
    if (size < PAGE_BYTES) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
