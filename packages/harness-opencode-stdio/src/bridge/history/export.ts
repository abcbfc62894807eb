import type { AssistantMessage } from '@opencode-ai/sdk/v2/client';
import { ARCHIVE_FORMAT, type Archive, type StoredSession } from '../../protocol/history.ts';
import { BridgeError } from '../bridge-error.ts';
import { indexOfTurn, splitAt, type History } from './history.ts';

export async function exportArchive(
  history: History,
  turnId: string | undefined,
): Promise<Archive> {
  const { snapshots, supervisor } = history.options;
  const all = await history.turns();
  const count = turnId === undefined ? all.length : indexOfTurn(all, turnId) + 1;
  const tracked = new Map((await history.tracked()).map(turn => [turn.id, turn]));

  const turns: Archive['turns'] = [];
  let previous: string | undefined;
  for (const { id, messageId, read } of all.slice(0, count)) {
    const record = read();
    if (record.status === 'running') {
      throw new BridgeError(
        'state',
        'A turn is still running. Let it end, or give the `turnId` of an earlier one.',
      );
    }
    const { before, after } = tracked.get(id) ?? {};
    const patches: [string, string] | undefined =
      before && after
        ? [await snapshots.patch(previous ?? before, before), await snapshots.patch(before, after)]
        : undefined;
    previous = after ?? previous;
    turns.push({ ...supervisor.secrets.hideInJson(record), messageId, patches });
  }

  const [main, ...subagents] = await history.sessions();
  const kept = main
    ? withSubagents({ ...main, messages: splitAt(main, all.slice(count)).kept }, subagents)
    : [];
  const sessions = supervisor.secrets.hideInJson(kept.map(withoutErrorDetails));
  return {
    format: ARCHIVE_FORMAT,
    version: 1,
    workDir: supervisor.layout.workDir,
    turns,
    sessions,
  };
}

/** Only the subagents that these messages name, and so none of a turn that is left out. */
function withSubagents(session: StoredSession, all: StoredSession[]): StoredSession[] {
  const named = new Set(JSON.stringify(session.messages).match(/ses_\w+/g));
  const children = all.filter(({ id, parentId }) => parentId === session.id && named.has(id));
  return [session, ...children.flatMap(child => withSubagents(child, all))];
}

/** A provider's error may quote a key that this daemon has never seen. No model reads these details. */
function withoutErrorDetails(session: StoredSession): StoredSession {
  const messages = session.messages.map(message => {
    const info = JSON.parse(message.data) as Partial<AssistantMessage>;
    if (!info.error || info.error.name === 'MessageAbortedError') return message;
    const error = { name: 'UnknownError', data: { message: info.error.name } };
    return { ...message, data: JSON.stringify({ ...info, error }) };
  });
  return { ...session, messages };
}
