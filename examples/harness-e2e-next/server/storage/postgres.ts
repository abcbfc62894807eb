import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { messageOf } from '../../shared/errors.ts';
import { RequestError } from '../http.ts';
import { LEASE_MS, type Storage } from './storage.ts';

// `json`, since `jsonb` refuses the NUL that a prompt may hold.
export const CREATE_TABLES = `
  CREATE TABLE IF NOT EXISTS chats (key text PRIMARY KEY, value json NOT NULL);
  CREATE TABLE IF NOT EXISTS chat_sessions (chat text, key text, bytes bytea NOT NULL, PRIMARY KEY (chat, key));
  CREATE TABLE IF NOT EXISTS chat_locks (chat text PRIMARY KEY, holder text NOT NULL, expires timestamptz NOT NULL)`;

/** How long a query is tried again, which is enough for Postgres to restart. */
const RETRY_MS = 5000;

// A row that expires, and not an advisory lock: that is lost in a restart, and outlives a vanished machine.
const EXPIRY = `now() + interval '${LEASE_MS} ms'`;
const TAKE_LOCK = `INSERT INTO chat_locks AS held VALUES ($1, $2, ${EXPIRY}) ON CONFLICT (chat)
  DO UPDATE SET holder = $2, expires = ${EXPIRY} WHERE held.holder = $2 OR held.expires < now() RETURNING 1`;
const RENEW_LOCK = `UPDATE chat_locks SET expires = ${EXPIRY} WHERE chat = $1 AND holder = $2 RETURNING 1`;

const report = (error: unknown): void => console.error(`Postgres: ${messageOf(error)}`);

export function createPostgresStorage(connectionString: string): Storage {
  const timeouts = { connectionTimeoutMillis: RETRY_MS, query_timeout: 30_000 };
  const pool = new pg.Pool({ connectionString, max: 5, allowExitOnIdle: true, ...timeouts });
  pool.on('error', report);

  /** Every statement here is safe to repeat. */
  async function query<Row extends object>(sql: string, ...values: unknown[]): Promise<Row[]> {
    for (const end = Date.now() + RETRY_MS; ; await sleep(250)) {
      try {
        return (await pool.query<Row>(sql, values)).rows;
      } catch (cause) {
        const message = `The database at WORKFLOW_POSTGRES_URL cannot be used: ${messageOf(cause)}`;
        if (Date.now() > end) throw new RequestError(503, message, { cause });
      }
    }
  }

  const entries = 'SELECT key AS id, value::text AS entry FROM chats';
  const page = 'FROM chat_sessions WHERE chat = $1 AND key = $2';
  return {
    read: async id => (await query<{ entry: string }>(`${entries} WHERE key = $1`, id))[0]?.entry,
    readAll: () => query(entries),
    async write(id, entry) {
      const sql = 'INSERT INTO chats VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = $2';
      await query(sql, id, entry);
    },
    async remove(id) {
      await query('DELETE FROM chat_sessions WHERE chat = $1', id);
      await query('DELETE FROM chats WHERE key = $1', id);
    },
    sessionStore: id => ({
      get: async key => (await query<{ bytes: Buffer }>(`SELECT bytes ${page}`, id, key))[0]?.bytes,
      set: (key, bytes) =>
        query(
          'INSERT INTO chat_sessions VALUES ($1, $2, $3) ON CONFLICT (chat, key) DO UPDATE SET bytes = $3',
          id,
          key,
          bytes,
        ),
      delete: key => query(`DELETE ${page}`, id, key),
    }),
    async tryLock(id) {
      const holder = randomUUID();
      let heldUntil = 0;
      async function extend(sql: string): Promise<boolean> {
        const until = Date.now() + LEASE_MS;
        const isHeld = (await query(sql, id, holder)).length > 0;
        heldUntil = isHeld ? Math.max(heldUntil, until) : 0;
        return isHeld;
      }
      if (!(await extend(TAKE_LOCK))) return undefined;
      const renewal = setInterval(() => void extend(RENEW_LOCK).catch(report), LEASE_MS / 8);
      return {
        assertHeld() {
          if (Date.now() >= heldUntil)
            throw new RequestError(503, "The database has let the chat's lock expire. Try again.");
        },
        async release() {
          clearInterval(renewal);
          // If this fails the lock expires, and the work that was done under it still counts.
          await query('DELETE FROM chat_locks WHERE chat = $1 AND holder = $2', id, holder).catch(
            report,
          );
        },
      };
    },
  };
}
