// Saves the rows of OpenCode's history that are new or changed. OpenCode edits old rows, as when it
// clears a tool's output, so each row is compared with a digest of what was saved.
import { createHash } from 'node:crypto';
import type { SessionRows, Row } from '../../protocol/history.ts';
import { redactRow, type Hide } from '../history/redact-archive.ts';
import { withoutErrorDetails } from '../opencode/stored-rows.ts';
import type { AddEntry } from './entries.ts';
import type { Extent } from './save-dir.ts';

export function saveMessages(
  sessions: SessionRows[],
  saved: Extent['rows'],
  { hide, add }: { hide: Hide; add: AddEntry },
): Extent['rows'] {
  const digests: Extent['rows'] = {};
  const isNew = (id: string, content: string): boolean => {
    digests[id] = createHash('sha256').update(content).digest('base64').slice(0, 16);
    return digests[id] !== saved[id];
  };
  const saveRow = (ownerId: string, { id, created, data }: Row): void => {
    if (isNew(id, `${ownerId} ${created} ${data}`))
      add({ type: 'row', ownerId, ...redactRow({ id, created, data }, hide) });
  };
  for (const { id, parentId, messages } of sessions.map(withoutErrorDetails)) {
    if (isNew(id, '')) add({ type: 'session', id, parentId });
    for (const message of messages) {
      saveRow(id, message);
      for (const part of message.parts) saveRow(message.id, part);
    }
  }
  for (const id of Object.keys(saved)) if (!(id in digests)) add({ type: 'deleted', id });
  return digests;
}
