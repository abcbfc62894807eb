import { isToolUIPart } from 'ai';
import type { Part } from '../shared/protocol.ts';

/** A reply's parts as they would be had the turn come in one piece. */
export function joinSlices(parts: Part[]): Part[] {
  const joined: Part[] = [];
  for (const part of withoutFailedAttempts(parts)) {
    if (part.type === 'step-start' || part.type === 'data-slice') continue;
    const last = joined.at(-1);
    // A call is announced again by the slice that asks about it.
    const earlier = joined.findIndex(
      other => isToolUIPart(part) && isToolUIPart(other) && other.toolCallId === part.toolCallId,
    );
    if (earlier !== -1) joined[earlier] = part;
    else if ((part.type === 'text' || part.type === 'reasoning') && last?.type === part.type) {
      joined[joined.length - 1] = { ...part, text: last.text + part.text };
    } else joined.push(part);
  }
  return joined;
}

/** A retried workflow step starts from the same cursor, so it writes its slice a second time. */
export function withoutFailedAttempts(parts: Part[]): Part[] {
  const kept: Part[] = [];
  for (const part of parts) {
    if (part.type === 'data-slice') {
      const attempt = kept.findIndex(
        other => other.type === 'data-slice' && other.data.number === part.data.number,
      );
      if (attempt !== -1) kept.length = attempt;
    }
    kept.push(part);
  }
  return kept;
}
