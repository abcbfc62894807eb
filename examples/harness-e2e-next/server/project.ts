// What a new sandbox starts with. A chat keeps its commit, so a restored sandbox starts the same.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { HarnessAgentSandboxConfig } from '@ai-sdk/harness/agent';
import { z } from 'zod';
import { messageOf } from '../shared/errors.ts';

export const repositorySchema = z.object({
  source: z.string(),
  branch: z.string(),
  commit: z.string(),
});
export type Repository = z.infer<typeof repositorySchema>;

const CLONE_MS = 5 * 60_000;

/** A function that forgets the quantity, and its failing test. */
const CREATE_SAMPLE = `set -e
echo '{ "name": "shop", "type": "module" }' > package.json
cat > cart.js <<'END'
export function total(items) {
  let sum = 0;
  for (const item of items) sum += item.price;
  return sum;
}
END
cat > cart.test.js <<'END'
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from './cart.js';

test('counts every unit', () => assert.equal(total([{ price: 4, quantity: 3 }]), 12));
END
git init -q -b main && git config user.name Shop && git config user.email shop@example.com && git add .
GIT_AUTHOR_DATE='2026-01-01 00:00Z' GIT_COMMITTER_DATE='2026-01-01 00:00Z' git commit -qm 'Add the cart'`;

const PACK_CLONE = `set -e
git init -q clone && cd clone
git fetch -q --update-shallow --no-write-fetch-head -- "$source" "$commit"
git checkout -q -B "$branch" "$commit"
tar -cf ../clone.tar .`;

/** Runs on the server, whose git has the user's credentials. The sandbox never gets them. */
async function run(script: string, variables: Partial<Repository>, cwd?: string): Promise<string> {
  const env = { ...process.env, ...variables, GIT_TERMINAL_PROMPT: '0' };
  try {
    return (await promisify(execFile)('sh', ['-c', script], { cwd, env, timeout: CLONE_MS }))
      .stdout;
  } catch (cause) {
    const reason = (cause as { stderr?: string }).stderr?.trim() || messageOf(cause);
    throw new Error(`Cannot clone ${variables.source}. Check WEB_REPOSITORY.\n${reason}`, {
      cause,
    });
  }
}

export async function findHead(source: string): Promise<Repository> {
  const head = await run('git ls-remote --symref -- "$source" HEAD', { source });
  const commit = /^(\w+)\tHEAD$/m.exec(head)?.[1];
  if (!commit) throw new Error(`${source} has no commit. Make one, or correct WEB_REPOSITORY.`);
  return { source, commit, branch: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(head)?.[1] ?? 'main' };
}

/** The provider bootstraps once for each hash, and gives every sandbox a copy. */
export function projectConfig(repository: Repository | undefined): HarnessAgentSandboxConfig {
  return {
    workDir: repository ? 'repository' : 'shop',
    bootstrapHash: createHash('sha256')
      .update(JSON.stringify(repository ?? CREATE_SAMPLE))
      .digest('hex'),
    async onBootstrap({ session, workDir }) {
      if (repository) {
        const directory = await mkdtemp(join(tmpdir(), 'clone-'));
        try {
          await run(PACK_CLONE, repository, directory);
          const content = (await openAsBlob(join(directory, 'clone.tar'))).stream();
          await session.writeFile({ path: `${workDir}.tar`, content });
        } finally {
          await rm(directory, { recursive: true, force: true });
        }
      }
      const command = repository ? 'tar -xof "$PWD.tar" && rm "$PWD.tar"' : CREATE_SAMPLE;
      const { exitCode, stderr } = await session.run({ command, workingDirectory: workDir });
      if (exitCode !== 0) throw new Error(`The project could not be set up: ${stderr}`);
    },
  };
}
