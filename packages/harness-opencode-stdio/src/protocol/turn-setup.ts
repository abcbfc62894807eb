// What the host tells the bridge about how to run OpenCode and a turn.
import * as v from 'valibot';
import { fingerprintSchema } from './fingerprint.ts';
import { ruleSchema } from './rules.ts';

/** Unlike `v.record`, keeps every key: users' schemas may have a property named `constructor`. */
export const jsonObjectSchema = v.custom<Record<string, unknown>>(
  value => typeof value === 'object' && value !== null && !Array.isArray(value),
  'must be an object',
);

const stringsSchema = v.record(v.string(), v.string());

export const launchSchema = v.object({
  openCodePath: v.optional(v.string()),
  trustProjectConfig: v.boolean(),
  startupTimeoutMs: v.number(),
  idleTimeoutMs: v.number(),
  verbose: v.boolean(),
});

const providerAccessSchema = v.object({
  id: v.string(),
  /** Whether OpenCode's model catalogue has an entry for it. */
  catalogued: v.boolean(),
  /** OpenCode's provider config, merged over the user's. Holds no key. */
  config: jsonObjectSchema,
  /** Put into each request as it leaves, so a new key needs no restart. */
  key: v.optional(v.string()),
  /** Send the key as a bearer token, whatever header the provider's SDK would use. */
  bearer: v.optional(v.boolean()),
  /** For providers that sign requests themselves, such as Amazon Bedrock. */
  env: stringsSchema,
  headers: stringsSchema,
  /** The catalogue's price tiers, and its prices of 0, by model. See `ModelFacts`. */
  listPrices: v.optional(jsonObjectSchema),
  /** The ids to send in place of the catalogue's. */
  wireIds: v.optional(stringsSchema),
  /** The aliases of the models that the host calls itself. The turn's is the first. */
  hostModels: v.optional(v.array(v.string())),
});

export const turnSetupSchema = v.object({
  providerId: v.string(),
  /** Left out for the provider's default model. */
  modelId: v.optional(v.string()),
  variant: v.optional(v.string()),
  providers: v.array(providerAccessSchema),
  modelTransport: v.picklist(['sandbox', 'host']),
  instructions: v.optional(v.string()),
  tools: v.array(v.object({ name: v.string(), description: v.string(), schema: jsonObjectSchema })),
  skills: v.array(
    v.object({
      name: v.string(),
      description: v.string(),
      content: v.string(),
      files: v.array(v.object({ path: v.string(), content: v.string() })),
    }),
  ),
  maxSteps: v.optional(v.number()),
  maxCostUsd: v.optional(v.number()),
  maxDurationMs: v.optional(v.number()),
  trackChanges: v.optional(v.boolean()),
  outputSchema: v.optional(jsonObjectSchema),
  permissionMode: v.picklist(['allow-reads', 'allow-edits', 'allow-all']),
  rules: v.optional(v.array(ruleSchema)),
  /** OpenCode's names of the built-in tools that are filtered out. */
  inactiveTools: v.array(v.string()),
  /** `activeTools` is set, so a tool that the host cannot name is inactive too. */
  onlyKnownTools: v.boolean(),
  config: jsonObjectSchema,
  mcpServers: v.record(v.string(), jsonObjectSchema),
  /** Values, besides the keys, that must stay out of errors and diagnostics. */
  secrets: v.array(v.string()),
  /** Of the model's secrets. The sandbox may never be given those, and still have one in a file. */
  fingerprints: v.optional(v.array(fingerprintSchema)),
});

export const promptPartSchema = v.variant('type', [
  v.object({ type: v.literal('text'), text: v.string() }),
  v.object({
    type: v.literal('file'),
    mime: v.string(),
    url: v.string(),
    filename: v.optional(v.string()),
  }),
]);

export type Launch = v.InferOutput<typeof launchSchema>;
export type ProviderAccess = v.InferOutput<typeof providerAccessSchema>;
export type TurnSetup = v.InferOutput<typeof turnSetupSchema>;
export type PromptPart = v.InferOutput<typeof promptPartSchema>;
