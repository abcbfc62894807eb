import type { ObjectId, ObjectStore } from '../changes/objects.ts';
import type { BytePath } from '../changes/paths.ts';
import { isFolder, readListing } from '../changes/snapshot.ts';
import type { FileVersion } from './entries.ts';

/** The listing of a folder like `folder`, but with these versions at these paths below it. */
export function withVersions(
  objects: ObjectStore,
  folder: ObjectId | undefined,
  versions: [BytePath, FileVersion | undefined][],
): ObjectId {
  if (folder && versions.length === 0) return folder;
  const listing = readListing(objects, folder);
  const own = new Map<string, FileVersion | undefined>();
  const below = new Map<string, typeof versions>();
  for (const [path, version] of versions) {
    const [name = '', ...rest] = path.split('/');
    const inside = below.get(name) ?? [];
    below.set(name, inside);
    if (rest.length === 0) own.set(name, version);
    else inside.push([rest.join('/'), version]);
  }

  for (const [name, inside] of below) {
    const old = listing.get(name);
    const saved = own.get(name);
    const version = saved && { ...saved, isRestored: true };
    if (version && version.type !== 'folder') {
      if (old?.id !== version.id || old?.mode !== version.mode) listing.set(name, version);
    } else if (!version && !isFolder(old) && inside.every(([, each]) => !each)) {
      if (own.has(name)) listing.delete(name);
    } else {
      const id = withVersions(objects, isFolder(old) ? old?.id : undefined, inside);
      const isToGo = own.has(name) && !version;
      // A folder that is to go stays for as long as it holds something that was not saved.
      if (isToGo && !old?.gap && readListing(objects, id).size === 0) listing.delete(name);
      else if (old && isFolder(old)) listing.set(name, old.gap ? old : { ...old, ...version, id });
      else listing.set(name, { type: 'folder', mode: 0o755, ...version, id });
    }
  }
  return objects.writeJson([...listing]);
}
