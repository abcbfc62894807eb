// OpenCode's history, read and written as rows. Its API cannot add a message, and fails to list
// those of a session that has had structured output.
import { createRequire } from 'node:module';
import type { SessionRows, Row } from '../../protocol/history.ts';

/** The part of `bun:sqlite` that is used here. */
interface Database {
  run(sql: string, ...values: (string | number)[]): void;
  query<Row>(sql: string): { all(...values: string[]): Row[] };
  transaction(action: () => void): () => void;
  close(): void;
}

const BUSY_TIMEOUT_MS = 5000;

function withDatabase<Result>(file: string, action: (database: Database) => Result): Result {
  const sqlite = createRequire(import.meta.url)('bun:sqlite') as {
    Database: new (file: string) => Database;
  };
  const database = new sqlite.Database(file);
  try {
    database.run(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    return action(database);
  } finally {
    database.close();
  }
}

/** The session `id`, and then its subagents', each after its parent. */
export function readSessions(file: string, id: string): SessionRows[] {
  return withDatabase(file, database => {
    const columns = 'id, time_created AS created, data';
    const messages = database.query<Row>(
      `SELECT ${columns} FROM message WHERE session_id = ? ORDER BY time_created, id`,
    );
    const parts = database.query<Row>(
      `SELECT ${columns} FROM part WHERE message_id = ? ORDER BY id`,
    );
    const children = database.query<{ id: string }>('SELECT id FROM session WHERE parent_id = ?');
    const read = (session: string, parentId?: string): SessionRows[] => [
      {
        id: session,
        parentId,
        messages: messages
          .all(session)
          .map(message => ({ ...message, parts: parts.all(message.id) })),
      },
      ...children.all(session).flatMap(child => read(child.id, session)),
    ];
    return read(id);
  });
}

export function listMessages(file: string, session: string): string[] {
  return withDatabase(file, database =>
    database
      .query<{ id: string }>('SELECT id FROM message WHERE session_id = ?')
      .all(session)
      .map(({ id }) => id),
  );
}

/**
 * OpenCode orders messages by time. If some come from a clock that is ahead of this one, a new prompt
 * sorts before them, looks answered already and gets no reply.
 */
export function backdateMessages(file: string, session: string): void {
  withDatabase(file, database => {
    const [row] = database
      .query<{ newest: number | null }>(
        'SELECT max(time_created) AS newest FROM message WHERE session_id = ?',
      )
      .all(session);
    const ahead = (row?.newest ?? 0) - Date.now();
    if (ahead < 0) return;
    database.run(
      `UPDATE message SET time_created = time_created - ?1,
        data = json_set(data, '$.time.created', time_created - ?1) WHERE session_id = ?2`,
      ahead + 1,
      session,
    );
  });
}

/** A restore that was cut off may have left the same rows, in a session that nothing refers to. */
export function writeMessages(file: string, sessions: SessionRows[]): void {
  const columns = 'id, session_id, time_created, time_updated, data';
  withDatabase(file, database =>
    database.transaction(() => {
      for (const { id: session, messages } of sessions) {
        const valuesOf = ({ id, created, data }: Row): (string | number)[] => [
          id,
          session,
          created,
          created,
          data,
        ];
        for (const message of messages) {
          database.run(
            `INSERT OR REPLACE INTO message (${columns}) VALUES (?, ?, ?, ?, json(?))`,
            ...valuesOf(message),
          );
          for (const part of message.parts) {
            database.run(
              `INSERT OR REPLACE INTO part (${columns}, message_id) VALUES (?, ?, ?, ?, json(?), ?)`,
              ...valuesOf(part),
              message.id,
            );
          }
        }
      }
    })(),
  );
}

/**
 * Besides its tables, OpenCode logs every update of a part for a sync feature that is not used here.
 * For a running command that is all of its output so far, again with each line that it prints.
 */
export function skipProgressLog(file: string): void {
  withDatabase(file, database =>
    database.run(`CREATE TRIGGER IF NOT EXISTS opencode_stdio_skip_progress BEFORE INSERT ON event
      WHEN NEW.type LIKE 'message.part.updated%' AND length(NEW.data) < 1000000
        AND json_extract(NEW.data, '$.part.state.status') = 'running'
      BEGIN SELECT RAISE(IGNORE); END`),
  );
}

export function shrinkHistory(file: string): void {
  withDatabase(file, database => database.run('PRAGMA wal_checkpoint(TRUNCATE)'));
}
