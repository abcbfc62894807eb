import pg from 'pg';
import type { Storage } from './storage.ts';

// `json`, since `jsonb` refuses the NUL that a command may print.
export const CREATE_TABLE =
  'CREATE TABLE IF NOT EXISTS chats (key text PRIMARY KEY, value json NOT NULL)';

const report = (error: Error): void => console.error(`Postgres: ${error.message}`);

export function createPostgresStorage(connectionString: string): Storage {
  const createPool = (max: number): pg.Pool =>
    new pg.Pool({
      connectionString,
      max,
      connectionTimeoutMillis: 10_000,
      allowExitOnIdle: true,
    }).on('error', report);
  // A lock keeps its connection, so locks must not take those that their holders need for queries.
  const [queries, locks] = [createPool(5), createPool(30)];
  return {
    read: async key =>
      (await queries.query<{ value: unknown }>('SELECT value FROM chats WHERE key = $1', [key]))
        .rows[0]?.value,
    async write(key, value) {
      await queries.query(
        'INSERT INTO chats VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = $2',
        [key, JSON.stringify(value)],
      );
    },
    async remove(key) {
      await queries.query('DELETE FROM chats WHERE key = $1', [key]);
    },
    keys: async () =>
      (await queries.query<{ key: string }>('SELECT key FROM chats')).rows.map(({ key }) => key),
    async tryLock(key) {
      const client = await locks.connect();
      let isLocked = false;
      try {
        const sql = 'SELECT pg_try_advisory_lock(hashtextextended($1, 0)) AS taken';
        isLocked = (await client.query<{ taken: boolean }>(sql, [key])).rows[0]?.taken === true;
      } finally {
        if (!isLocked) client.release();
      }
      if (!isLocked) return undefined;
      client.on('error', report);
      // Closing the connection releases the lock.
      return async () => client.release(true);
    },
  };
}
