import type { Archive, StoredSession } from '../../protocol/history.ts';

/** Members whose values name or refer to something. A password such as `postgres` may occur in them. */
const NAMES =
  /^(id|\w+I[dD]|type|kind|name|nativeName|tool|role|agent|mode|variant|status|finish|runBy|trigger|change|mime|path|cwd|root)$/;
/** Members that hold a tool's or the model's own data, in which no member has a meaning to us. */
const FREE_FORM = /^(input|output|structured)$/;

type Hide = (text: string) => string;

/** Hides secrets in what was said and returned, and leaves the archive's names and structure alone. */
export function redactArchive(archive: Archive, hide: Hide): Archive {
  const inJson = (json: string, isFreeForm: boolean): string =>
    JSON.stringify(redact(JSON.parse(json), hide, isFreeForm));
  const inRow = <Row extends { data: string }>(row: Row): Row => ({
    ...row,
    data: inJson(row.data, false),
  });
  const inSession = (session: StoredSession): StoredSession => ({
    ...session,
    messages: session.messages.map(row => ({ ...inRow(row), parts: row.parts.map(inRow) })),
  });
  return {
    ...archive,
    turns: archive.turns.map(turn => ({
      ...turn,
      prompt: redact(turn.prompt, hide, false),
      events: turn.events.map(event => {
        if (event.type === 'call') return { ...event, input: inJson(event.input, true) };
        if (event.type !== 'finish') return redact(event, hide, false);
        const { output } = event;
        return { ...event, output: output && { ...output, json: inJson(output.json, true) } };
      }),
    })),
    sessions: archive.sessions.map(inSession),
  };
}

function redact<Value>(value: Value, hide: Hide, isFreeForm: boolean): Value {
  if (typeof value === 'string') return hide(value) as Value;
  if (Array.isArray(value))
    return value.map(item => redact<unknown>(item, hide, isFreeForm)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, item]: [string, unknown]) => [
    key,
    !isFreeForm && NAMES.test(key) ? item : redact(item, hide, isFreeForm || FREE_FORM.test(key)),
  ]);
  return Object.fromEntries(entries) as Value;
}
