import type { AssistantMessage } from '@opencode-ai/sdk/v2/client';
import {
  ARCHIVE_FORMAT,
  ARCHIVE_VERSION,
  type Archive,
  type StoredSession,
} from '../../protocol/history.ts';
import { BridgeError } from '../bridge-error.ts';
import type { Turn } from '../store/session-state.ts';
import type { History } from './history.ts';
import { redactArchive } from './redact-archive.ts';

export async function exportArchive(
  history: History,
  turnId: string | undefined,
): Promise<Archive> {
  const { conversation, journals, tracker, supervisor } = history.options;
  const all = history.turns();
  const wanted = new Set(turnId === undefined ? all : all.slice(0, history.indexOf(turnId) + 1));
  if ([...wanted].some(({ end }) => !end)) {
    throw new BridgeError(
      'state',
      'A turn is still running. Let it end, or give the `turnId` of an earlier one.',
    );
  }
  const { openCodeSessionId } = conversation;
  const [main, ...subagents] = openCodeSessionId
    ? await supervisor.usePlugin(plugin => plugin.readSessions(openCodeSessionId))
    : [];
  const firstMessages = new Map<Turn, string>();
  const messages = (main?.messages ?? []).filter(({ id }) => {
    const turn = conversation.messages.get(id);
    if (turn && !firstMessages.has(turn)) firstMessages.set(turn, id);
    return turn && wanted.has(turn);
  });

  const patches = await tracker.exportPatches([...wanted].map(({ spans }) => spans ?? []));
  const turns = [...wanted].map((turn, at) => ({
    ...journals.read(turn),
    messageId: firstMessages.get(turn),
    patches: turn.spans && patches[at],
  }));

  const kept = main ? withSubagents({ ...main, messages }, subagents) : [];
  const { workDir } = supervisor.layout;
  return redactArchive(
    {
      format: ARCHIVE_FORMAT,
      version: ARCHIVE_VERSION,
      workDir,
      turns,
      sessions: kept.map(withoutErrorDetails),
    },
    text => supervisor.secrets.hide(text),
  );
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
