// How a session gets to the user's store and back. A save is a number of pages, which the daemon
// writes and reads. The host stores them unread.
import * as v from 'valibot';
import { frame, idSchema as id, countSchema as count } from './frame.ts';

/** What a page holds before it is compressed. */
export const PAGE_BYTES: number = 4 * 1024 * 1024;
export const MAX_PAGES_IN_SAVE = 4096;

/** A page, as base64. The limit leaves room for one that does not compress at all. */
const data = v.pipe(v.string(), v.maxLength(2 * PAGE_BYTES));
const pageSchema = v.object({ page: count, data });
const savedTurnSchema = v.object({ id, seq: count, hasEnded: v.boolean(), openAsks: count });

export const SAVE_COMMANDS = [
  frame('save', {
    id,
    save: id,
    /** The store's latest save. The new one holds only what has changed since. */
    base: v.optional(v.object({ save: id, conversation: id })),
    secrets: v.array(v.string()),
  }),
  frame('read-page', { id, save: id, page: count }),
  frame('restore-pages', { id, save: id, pages: v.array(pageSchema) }),
  frame('restore', { id, save: id, pages: count }),
] as const;

export const SAVE_REPLIES = [
  v.object({
    type: v.literal('save'),
    /** None if nothing has changed. */
    pages: v.pipe(count, v.maxValue(MAX_PAGES_IN_SAVE)),
    firstPage: v.optional(data),
    /** It needs no earlier save. */
    isWhole: v.boolean(),
    latestTurn: v.optional(savedTurnSchema),
  }),
  v.object({ type: v.literal('page'), data }),
  v.object({ type: v.literal('restored'), turns: v.array(savedTurnSchema) }),
] as const;

export type SaveCommand = v.InferOutput<(typeof SAVE_COMMANDS)[number]>;
export type SaveReply = v.InferOutput<(typeof SAVE_REPLIES)[number]>;
export type Page = v.InferOutput<typeof pageSchema>;
export type SavedTurn = v.InferOutput<typeof savedTurnSchema>;
