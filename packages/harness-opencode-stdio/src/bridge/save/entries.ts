// What a save holds: one entry on each line of its gzipped pages. Users keep these in their stores, so a
// change here, in the log's records or in a journal's lines needs a way to read the old ones.
import * as v from 'valibot';
import { idSchema } from '../../protocol/frame.ts';
import { objectIdSchema } from '../changes/snapshot.ts';
import { sessionRecordSchema } from '../store/session-record.ts';

export const SAVE_VERSION = 1;

const row = { id: v.string(), created: v.number(), data: v.string() };

/** Relative to the work directory, with one character for each byte. */
const pathSchema = v.pipe(
  v.string(),
  v.check(path => Buffer.from(path, 'latin1').toString('latin1') === path, 'a path is not bytes'),
  v.check(path => !/^\/|(^|\/)(\.\.|\.git)(\/|$)/.test(path), 'a path leaves the work directory'),
);

/** What is at a path. `id` is the content of a file or the target of a link. */
const versionSchema = v.object({
  type: v.picklist(['file', 'link', 'folder']),
  mode: v.number(),
  id: v.optional(objectIdSchema),
});

const commit = v.pipe(v.string(), v.regex(/^[\da-f]{40,64}$/));
const branch = v.pipe(v.string(), v.regex(/^refs\/heads\/\S+$/));
const base64 = v.string();

export const entrySchema = v.variant('type', [
  /** Begins each save. What is saved after a restore has that sandbox's paths and OpenCode's new ids. */
  v.object({
    type: v.literal('save'),
    version: v.literal(SAVE_VERSION),
    workDir: v.string(),
    renamedSessions: v.record(v.string(), v.string()),
  }),
  v.object({ type: v.literal('record'), record: sessionRecordSchema }),
  /** Line `seq` of a journal. Like a row, it takes the place of the same one in an earlier save. */
  v.object({ type: v.literal('line'), turn: idSchema, seq: v.number(), json: v.string() }),
  v.object({ type: v.literal('session'), id: v.string(), parentId: v.optional(v.string()) }),
  /** A message in a session, or a part in a message, of OpenCode's history. */
  v.object({ type: v.literal('row'), ownerId: v.string(), ...row }),
  /** A row, a session of OpenCode's, or the journal of a rewound turn. */
  v.object({ type: v.literal('deleted'), id: v.string() }),

  /** A piece of the content or the pack that the next `content` or `pack` entry names. */
  v.object({ type: v.literal('bytes'), data: base64 }),
  v.object({
    type: v.literal('content'),
    id: objectIdSchema,
    /** It begins and ends with this many bytes of an earlier content. */
    within: v.optional(v.object({ id: objectIdSchema, head: v.number(), tail: v.number() })),
  }),
  /** The work directory at one moment, as its changes since the snapshot before. */
  v.object({
    type: v.literal('snapshot'),
    id: objectIdSchema,
    takenAt: v.optional(v.number()),
    repositories: v.array(
      v.object({ path: pathSchema, branch: v.optional(v.string()), tips: v.array(commit) }),
    ),
    changes: v.array(
      v.object({
        path: pathSchema,
        before: v.optional(versionSchema),
        after: v.optional(versionSchema),
        /** It may be all that is left of something that was never recorded, so a rewind keeps it. */
        isOnlyCopy: v.optional(v.boolean()),
      }),
    ),
  }),
  /** Files that neither a commit nor the changes of a snapshot may hold. A deleted one has no version. */
  v.object({
    type: v.literal('uncommitted'),
    files: v.array(v.object({ path: pathSchema, version: v.optional(versionSchema) })),
  }),
  /** A git pack, for the repository that governs the folder `path`. */
  v.object({ type: v.literal('pack'), path: pathSchema }),
  v.object({
    type: v.literal('repository'),
    path: pathSchema,
    /** Its `.git` is in that very folder, and not above it. */
    isTop: v.boolean(),
    /** `HEAD`: a branch, or a commit when it is detached. */
    head: v.union([branch, commit]),
    branches: v.record(branch, commit),
    /** The commits at which a shallow clone's history ends. */
    shallow: v.array(commit),
  }),
  v.object({ type: v.literal('repository-removed'), path: pathSchema }),
]);

export type Entry = v.InferOutput<typeof entrySchema>;
export type EntryOf<Type extends Entry['type']> = Extract<Entry, { type: Type }>;
export type FileVersion = v.InferOutput<typeof versionSchema>;
export type AddEntry = (entry: Entry) => void;
