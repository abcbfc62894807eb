// One session in the user's store. Its keys, under a prefix of its own:
//
// - `head` names the latest save and that save's last page. Writing it is what makes a save count.
// - `<save>-<n>` is a page, after a line that names the page before it. No page is ever written twice,
//   so a save that is cut off cannot damage an earlier one.
// - `loose` lists the pages of saves that are under way, were cut off or have been replaced. A store
//   cannot list its keys, and `delete` must find these pages too.
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { OpenCodeStdioStoreError } from '../../opencode-stdio-errors.ts';
import { messageOf } from '../../protocol/failure.ts';
import { idSchema } from '../../protocol/frame.ts';
import type { SessionStore } from '../../settings/session-store.ts';
import { HARNESS_ID } from '../../version.ts';
import { afterAwake, type Clock } from '../../wire/clock.ts';
import { defer } from '../../wire/deferred.ts';

const STORE_VERSION = 1;
const CALL_MS = 60_000;

const headSchema = v.object({
  version: v.literal(STORE_VERSION),
  conversation: idSchema,
  save: idSchema,
  lastPage: v.string(),
  /** Of all its saves together. */
  pages: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(STORE_VERSION)) });
const pageHeaderSchema = v.object({ previous: v.optional(v.string()) });
const looseSchema = v.array(v.string());

export type Head = v.InferOutput<typeof headSchema>;

export interface NewSave {
  save: string;
  conversation: string;
  pages: number;
  isWhole: boolean;
  readPage: (page: number) => Promise<Uint8Array>;
}

export class StoredSession {
  readonly #store: SessionStore;
  readonly #clock: Clock;
  readonly #prefix: string;

  constructor(store: SessionStore, sessionId: string, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
    // A session id is any text, and a store may use a key as a path.
    this.#prefix = `${HARNESS_ID}/${createHash('sha256').update(sessionId).digest('hex').slice(0, 32)}/`;
  }

  async readHead(): Promise<Head | undefined> {
    const bytes = await this.#get('head');
    if (!bytes) return undefined;
    const head = this.#parse(v.union([headSchema, newerSchema]), 'head', bytes);
    if ('save' in head) return head;
    throw new OpenCodeStdioStoreError({
      message: `The stored session has version ${head.version}, which is newer than this adapter. Upgrade the adapter.`,
    });
  }

  /** Newest first, each with its place among all pages. */
  async *readPages(head: Head): AsyncGenerator<{ name: string; page: number; bytes: Buffer }> {
    let name: string | undefined = head.lastPage;
    for (let page = head.pages - 1; page >= 0; page--) {
      const stored: Buffer | undefined = name === undefined ? undefined : await this.#get(name);
      if (name === undefined || !stored) throw this.#damaged(name ?? 'head', 'a page is missing');
      const start: number = stored.indexOf('\n') + 1;
      const { previous }: { previous?: string } = this.#parse(
        pageHeaderSchema,
        name,
        stored.subarray(0, start),
      );
      yield { name, page, bytes: stored.subarray(start) };
      name = previous;
    }
  }

  /** Gives `false`, and adds nothing, if another host has changed the stored session since `head` was read. */
  async append(head: Head | undefined, next: NewSave): Promise<boolean> {
    const { save, conversation, isWhole } = next;
    const names = Array.from({ length: next.pages }, (_, page) => `${save}-${page}`);
    const replaced = isWhole ? await this.#listPages(head) : [];
    const loose = (await this.#readLoose()).filter(name => !head || !name.startsWith(head.save));
    await this.#setJson('loose', [...loose, ...replaced, ...names]);

    const base = isWhole ? undefined : head;
    for (const [page, name] of names.entries()) {
      const header = `${JSON.stringify({ previous: names[page - 1] ?? base?.lastPage })}\n`;
      await this.#set(name, Buffer.concat([Buffer.from(header), await next.readPage(page)]));
    }
    // Writing pages can take long. A store cannot compare and set in one step, so this is the last check.
    if ((await this.readHead())?.save !== head?.save) {
      for (const name of names) await this.#delete(name);
      return false;
    }
    await this.#setJson('head', {
      version: STORE_VERSION,
      conversation,
      save,
      lastPage: `${save}-${next.pages - 1}`,
      pages: (base?.pages ?? 0) + next.pages,
    } satisfies Head);

    for (const name of replaced) await this.#delete(name);
    if (replaced.length > 0) await this.#setJson('loose', [...loose, ...names]);
    return true;
  }

  /** If it is cut off, the session is either whole or gone, and the next call finishes the work. */
  async delete(): Promise<void> {
    const names = [...(await this.#readLoose()), ...(await this.#listPages(await this.readHead()))];
    if (names.length === 0) return this.#delete('head');
    await this.#setJson('loose', names);
    for (const name of new Set(['head', ...names, 'loose'])) await this.#delete(name);
  }

  /** As far back as the pages can be followed, so that a damaged session can still be replaced. */
  async #listPages(head: Head | undefined): Promise<string[]> {
    const names: string[] = [];
    try {
      for await (const { name } of head ? this.readPages(head) : []) names.push(name);
    } catch (error) {
      if (!(error instanceof DamagedError)) throw error;
    }
    return names;
  }

  async #readLoose(): Promise<string[]> {
    const bytes = await this.#get('loose');
    return bytes ? this.#parse(looseSchema, 'loose', bytes) : [];
  }

  #parse<Value>(schema: v.GenericSchema<unknown, Value>, name: string, bytes: Buffer): Value {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), bytes.toString());
    if (result.success) return result.output;
    throw this.#damaged(name, 'it is not what was written');
  }

  #damaged(name: string, problem: string): Error {
    return new DamagedError({
      message:
        `The stored session is damaged at ${this.#prefix}${name}: ${problem}. ` +
        'A `sessionStore` must give back the very bytes that it was given, and let no key expire.',
    });
  }

  async #get(name: string): Promise<Buffer | undefined> {
    const value: unknown = await this.#call('get', name, key => this.#store.get(key));
    if (value === undefined || value === null) return undefined;
    if (ArrayBuffer.isView(value))
      return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
    throw new OpenCodeStdioStoreError({
      message: `\`sessionStore.get\` must give a Uint8Array or undefined, and gave a value of type ${typeof value}.`,
    });
  }

  #setJson(name: string, value: unknown): Promise<void> {
    return this.#set(name, Buffer.from(JSON.stringify(value)));
  }

  async #set(name: string, bytes: Uint8Array): Promise<void> {
    // A copy, because a small Buffer shares its memory with others, which a store could write too.
    await this.#call('set', name, key => this.#store.set(key, new Uint8Array(bytes)));
  }

  async #delete(name: string): Promise<void> {
    await this.#call('delete', name, key => this.#store.delete(key));
  }

  async #call(
    method: keyof SessionStore,
    name: string,
    call: (key: string) => PromiseLike<unknown>,
  ): Promise<unknown> {
    const key = this.#prefix + name;
    const late = defer<never>();
    const cancel = afterAwake(this.#clock, CALL_MS, () =>
      late.reject(new Error(`It did not answer within ${CALL_MS} ms.`)),
    );
    try {
      return await Promise.race([call(key), late.promise]);
    } catch (cause) {
      const message = `\`sessionStore.${method}\` failed for ${key}: ${messageOf(cause)}`;
      throw new OpenCodeStdioStoreError({ message, cause });
    } finally {
      cancel();
    }
  }
}

class DamagedError extends OpenCodeStdioStoreError {}
