import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { CREATE_TABLES } from '../server/storage/postgres.ts';
import { messageOf } from '../shared/errors.ts';

const WORLD_SETUP = join(
  import.meta.dirname,
  '../node_modules/@workflow/world-postgres/bin/setup.js',
);

/** Creates the tables of the chats and of the Workflow SDK, unless they are there. */
export async function preparePostgres(connectionString: string): Promise<void> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000 });
  await client.connect().catch((cause: unknown) => {
    throw new Error(
      `Cannot connect to WORKFLOW_POSTGRES_URL (${messageOf(cause)}). Correct or unset it.`,
      { cause },
    );
  });
  try {
    // Servers that start together take turns.
    await client.query("SELECT pg_advisory_lock(hashtextextended('set-up', 0))");
    await client.query(CREATE_TABLES);
    const env = { ...process.env, WORKFLOW_POSTGRES_URL: connectionString };
    await promisify(execFile)(process.execPath, [WORLD_SETUP], { env, timeout: 60_000 });
  } finally {
    await client.end();
  }
}
