import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { z } from 'zod';

const variables = z.record(z.string(), z.string());

const settingsSchema = z.object({
  dataDir: z.string().default(() => join(homedir(), '.cache/harness-e2e-next')),
  /** The path or URL that new chats clone. Without it they get the sample project. */
  repository: z.string().optional(),
  /** Where sandboxes reach `/api/notify`. */
  notifyUrl: z.string().optional(),
  model: z.string().optional(),
  /** The scripted model's address and key. Without it the adapter looks in the environment. */
  scriptedAuth: variables.optional(),
  openCodePath: z.string().optional(),
  isolation: z.enum(['bubblewrap', 'none']).default('bubblewrap'),
  readOnlyPaths: z.array(z.string()).default([]),
  sandboxEnv: variables.default({}),
  /** How long a workflow sleeps between two looks at its run. */
  sliceMs: z.number().positive().default(3000),
  maxSteps: z.number().default(50),
  /** 0 switches it off, for a model whose prices are not known. */
  maxCostUsd: z.number().default(2),
  maxDurationMs: z.number().default(10 * 60_000),
  postgresUrl: z.string().default(() => process.env.WORKFLOW_POSTGRES_URL ?? ''),
});

export type Settings = z.infer<typeof settingsSchema>;

export function parseSettings(settings: unknown): Settings {
  return settingsSchema.parse(settings);
}

/** The launcher hands its choices to the server in one variable. */
export function readSettings(): Settings {
  return parseSettings(JSON.parse(process.env.WEB_SETTINGS ?? '{}'));
}

export function readProjectName(): string | undefined {
  const { repository } = readSettings();
  return repository && basename(repository, '.git');
}
