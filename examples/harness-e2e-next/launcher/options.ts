import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { RUN_VARIABLE } from '@ai-sdk/test-kit';
import { z } from 'zod';
import type { Settings } from '../server/settings.ts';

const KEYS = [
  'AI_GATEWAY_API_KEY',
  'VERCEL_OIDC_TOKEN',
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'OPENAI_API_KEY',
];

/** Over HTTP a token is often given as the user name, with no password. */
function hasCredentials(source: string): boolean {
  const url = URL.parse(source);
  return Boolean(url?.password || (url?.protocol.startsWith('http') && url.username));
}

const environmentSchema = z.object({
  PORT: z.coerce.number().int().min(1).max(65_535).default(3000),
  WEB_DATA_DIR: z.string().min(1).optional(),
  WEB_ISOLATION: z.enum(['bubblewrap', 'none']).optional(),
  WEB_MAX_COST_USD: z.coerce.number().min(0).optional(),
  WEB_MAX_MINUTES: z.coerce.number().positive().max(1440).optional(),
  WEB_MAX_STEPS: z.coerce.number().int().min(1).optional(),
  WORKFLOW_POSTGRES_URL: z.string().optional(),
  WEB_MODEL: z.string().min(1).optional(),
  WEB_REPOSITORY: z
    .string()
    .min(1)
    .refine(
      source => !hasCredentials(source),
      'Each chat stores this URL, so leave the user name and password to a credential helper of git.',
    )
    .optional(),
  WEB_SLICE_MS: z.coerce.number().int().min(500).max(3_600_000).optional(),
});

export interface Options {
  port: number;
  dataDir: string | undefined;
  isRealModel: boolean;
  model: string | undefined;
  isolation: Settings['isolation'] | undefined;
  settings: Partial<Settings>;
  /** Marks the sandboxes' processes, so that a test can look for those left behind. */
  run: string | undefined;
}

export function readOptions(env: Record<string, string | undefined>): Options {
  const { data, error } = environmentSchema.safeParse(env);
  if (error) throw new Error(`Correct or unset these variables:\n${z.prettifyError(error)}`);
  // npm runs a script in another folder than the one that the user is in.
  const path = resolve(env.INIT_CWD ?? '', data.WEB_REPOSITORY ?? '');
  return {
    port: data.PORT,
    dataDir: data.WEB_DATA_DIR,
    // Whoever names a model wants a real one, and its provider may have another kind of key.
    isRealModel: data.WEB_MODEL !== undefined || KEYS.some(name => env[name]),
    model: data.WEB_MODEL,
    isolation: data.WEB_ISOLATION,
    settings: {
      repository: data.WEB_REPOSITORY && (existsSync(path) ? path : data.WEB_REPOSITORY),
      sliceMs: data.WEB_SLICE_MS,
      maxSteps: data.WEB_MAX_STEPS,
      // A named model may have no prices, and a cap on its cost would then be refused.
      maxCostUsd: data.WEB_MAX_COST_USD ?? (data.WEB_MODEL === undefined ? undefined : 0),
      maxDurationMs: data.WEB_MAX_MINUTES && Math.ceil(data.WEB_MAX_MINUTES * 60_000),
      postgresUrl: data.WORKFLOW_POSTGRES_URL ?? '',
    },
    run: env[RUN_VARIABLE],
  };
}
