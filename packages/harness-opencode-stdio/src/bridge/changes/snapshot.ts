// A snapshot is the work directory at one moment. Each folder's listing is an object of its own, so
// snapshots share what has not changed, and comparing two of them reads only what has.
import type { Stats } from 'node:fs';
import * as v from 'valibot';
import { gapReasonSchema } from '../../protocol/changes.ts';
import type { ObjectId, ObjectStore } from './objects.ts';
import { ROOT, type BytePath } from './paths.ts';

export const objectIdSchema = v.pipe(v.string(), v.regex(/^[\da-f]{40}$/));

const statSchema = v.object({
  uid: v.number(),
  gid: v.number(),
  size: v.number(),
  ino: v.number(),
  nlink: v.number(),
  /** 0 where the file system does not keep it. */
  birthtimeMs: v.number(),
  mtimeMs: v.number(),
  ctimeMs: v.number(),
});

export const entrySchema = v.object({
  type: v.picklist(['file', 'link', 'folder', 'special']),
  mode: v.number(),
  /** A file's content, a link's target or a folder's listing. */
  id: v.optional(objectIdSchema),
  /** Why the content was not recorded. Such an entry can still be moved back, but not restored. */
  gap: v.optional(gapReasonSchema),
  isIgnored: v.optional(v.boolean()),
  /** How many names an unrecorded folder has in it, which shows when it has lost some. */
  count: v.optional(v.number()),
  /** An entry that comes from a git tree has none, and of its mode only the executable bit is true. */
  stat: v.optional(statSchema),
  /** An entry from a stored session has no `stat` either, but all of its mode is true. */
  isRestored: v.optional(v.boolean()),
});

const listingSchema = v.array(v.tuple([v.string(), entrySchema]));

const headsSchema = v.object({
  /** The folder that the repository governs. */
  path: v.string(),
  branch: v.optional(v.string()),
  /** The commits at which `HEAD` and the local branches stand. */
  tips: v.array(v.string()),
});

const commandNotesSchema = v.object({
  /** The real paths that the commands named, as they were before those ran. */
  sources: v.array(
    v.object({ file: v.string(), entry: entrySchema, isOnlyRemoved: v.optional(v.boolean()) }),
  ),
  /** Whether one of them has a program that copies or unpacks files, and one that may move them here. */
  copies: v.boolean(),
  moves: v.boolean(),
  /** They wrote only their own text, so no file of theirs is a copy. */
  readsNothing: v.optional(v.boolean()),
});

const snapshotSchema = v.object({
  version: v.literal(1),
  root: objectIdSchema,
  /** When the scan began, by the file system's clock. A git tree has none. */
  takenAt: v.optional(v.number()),
  /** The files that a file tool has named so far. They are recorded even where they are ignored. */
  named: v.array(v.string()),
  /** What may change without a later snapshot showing it. */
  blindSpots: v.array(v.object({ path: v.string(), reason: gapReasonSchema })),
  repositories: v.array(headsSchema),
  /** Of the span that this snapshot ends, if it had commands. */
  commands: v.optional(commandNotesSchema),
  /** The last copies that this span brought. A restored session has too little to find them again. */
  onlyCopies: v.optional(v.array(v.string())),
});

export type Stat = v.InferOutput<typeof statSchema>;
export type Entry = v.InferOutput<typeof entrySchema>;
export type Listing = Map<string, Entry>;
export type Heads = v.InferOutput<typeof headsSchema>;
export type CommandNotes = v.InferOutput<typeof commandNotesSchema>;
export type Source = CommandNotes['sources'][number];
export type Snapshot = v.InferOutput<typeof snapshotSchema>;

/** `id` may also name a plain git tree, which is what an import makes and what older sessions hold. */
export function readSnapshot(objects: ObjectStore, id: ObjectId): Snapshot {
  const { type, content } = objects.read(id);
  return type === 'tree'
    ? { version: 1, root: id, named: [], blindSpots: [], repositories: [] }
    : v.parse(snapshotSchema, JSON.parse(content.toString()));
}

export function readListing(objects: ObjectStore, id: ObjectId | undefined): Listing {
  if (id === undefined) return new Map();
  const { type, content } = objects.read(id);
  return new Map(
    type === 'tree'
      ? parseGitTree(content)
      : v.parse(listingSchema, JSON.parse(content.toString())),
  );
}

/** Each entry of a git tree is an octal mode, a space, a name, a zero byte and a 20-byte id. */
function parseGitTree(content: Buffer): [string, Entry][] {
  return [...content.toString('latin1').matchAll(/(\d+) ([^\0]+)\0(.{20})/gs)].flatMap(
    ([, mode, name = '', rawId = '']): [string, Entry][] => {
      const id = Buffer.from(rawId, 'latin1').toString('hex');
      if (mode === '160000') return [];
      if (mode === '40000') return [[name, { type: 'folder', mode: 0o755, id }]];
      if (mode === '120000') return [[name, { type: 'link', mode: 0o777, id }]];
      return [[name, { type: 'file', mode: mode === '100755' ? 0o755 : 0o644, id }]];
    },
  );
}

/** Gives a function that finds a path's entry or, failing that, the unrecorded folder that it is in. */
export function createFinder(
  objects: ObjectStore,
  { root }: Snapshot,
): (path: BytePath) => Entry | undefined {
  const listings = new Map<ObjectId, Listing>();
  return path => {
    let entry: Entry | undefined = { type: 'folder', mode: 0o755, id: root };
    for (const name of path === ROOT ? [] : path.split('/')) {
      if (entry?.type !== 'folder') return undefined;
      if (entry.id === undefined) return entry;
      const listing: Listing = listings.get(entry.id) ?? readListing(objects, entry.id);
      listings.set(entry.id, listing);
      entry = listing.get(name);
    }
    return entry;
  };
}

/** The ids of all the contents and listings in `snapshots`. */
export function listObjects(objects: ObjectStore, snapshots: Snapshot[]): Set<ObjectId> {
  const [contents, listings] = [new Set<ObjectId>(), new Set(snapshots.map(({ root }) => root))];
  for (const listing of listings) {
    for (const entry of readListing(objects, listing).values())
      if (entry.id) (isFolder(entry) ? listings : contents).add(entry.id);
  }
  for (const listing of listings) contents.add(listing);
  return contents;
}

export const isFolder = (entry: Entry | undefined): boolean => entry?.type === 'folder';

/** The entry if it is what a patch can hold: a file or a link whose content was recorded. */
export const asFile = (entry: Entry | undefined): Entry | undefined =>
  entry?.id !== undefined && entry.type !== 'folder' ? entry : undefined;

export const isExecutable = ({ mode }: Entry): boolean => (mode & 0o100) !== 0;

/** Stays the same when a file is renamed or edited in place. An inode's number alone is soon reused. */
export const identityOf = (entry: Entry | undefined): string | undefined =>
  entry?.stat && `${entry.type} ${entry.stat.ino} ${entry.stat.birthtimeMs}`;

export const hasWholeMode = ({ stat, isRestored = false }: Entry): boolean => !!stat || isRestored;

export function hasSameMode(a: Entry, b: Entry): boolean {
  if (a.type === 'link') return true;
  if (hasWholeMode(a) && hasWholeMode(b)) return a.mode === b.mode;
  return isFolder(a) || isExecutable(a) === isExecutable(b);
}

export const hasSameOwner = ({ stat: a }: Entry, { stat: b }: Entry): boolean =>
  !a || !b || (a.uid === b.uid && a.gid === b.gid);

/** Whether two entries hold the same bytes. Any two folders do, whatever is in them. */
export function hasSameContent(a: Entry | undefined, b: Entry | undefined): boolean {
  if (!a || !b) return a === b;
  if (a.type !== b.type) return false;
  if (isFolder(a)) return true;
  if (a.id !== undefined && b.id !== undefined) return a.id === b.id;
  return (
    identityOf(a) === identityOf(b) &&
    a.stat?.size === b.stat?.size &&
    a.stat?.mtimeMs === b.stat?.mtimeMs
  );
}

export const isSame = (a: Entry | undefined, b: Entry | undefined): boolean =>
  hasSameContent(a, b) && (!a || !b || (hasSameMode(a, b) && hasSameOwner(a, b)));

/** The entry for what `lstat` found, without its content. */
export function toEntry(stats: Stats): Entry & { stat: Stat } {
  const { mode, uid, gid, size, ino, nlink, birthtimeMs, mtimeMs, ctimeMs } = stats;
  const stat = { uid, gid, size, ino, nlink, birthtimeMs, mtimeMs, ctimeMs };
  return { type: typeOf(stats), mode: mode & 0o7777, stat };
}

function typeOf(stats: Stats): Entry['type'] {
  if (stats.isFile()) return 'file';
  if (stats.isDirectory()) return 'folder';
  return stats.isSymbolicLink() ? 'link' : 'special';
}
