import type { HarnessV1Authentication, HarnessV1CredentialForwarding } from '@ai-sdk/harness';
import type { LanguageModelV3, LanguageModelV4 } from '@ai-sdk/provider';
import * as v from 'valibot';
import { OpenCodeStdioSettingsError } from './opencode-stdio-errors.ts';
import { jsonObjectSchema } from './protocol/turn-setup.ts';

/** A model that the host calls for OpenCode. */
export type HostModel = LanguageModelV3 | LanguageModelV4;

/** What OpenCode needs to know of a model that its catalogue lacks. */
export interface ModelInfo {
  /** The conversation is compacted before it outgrows this. */
  readonly contextTokens?: number;
  /** The most tokens in one response. */
  readonly outputTokens?: number;
  readonly inputTypes?: readonly ('text' | 'image' | 'pdf' | 'audio' | 'video')[];
  /** Dollars per million tokens. Cached tokens cost as much as `input` unless you say otherwise. */
  readonly prices?: {
    readonly input: number;
    readonly output: number;
    readonly cacheRead?: number;
    readonly cacheWrite?: number;
  };
}

export interface OpenCodeStdioHarnessSettings {
  /**
   * An AI SDK model for the host to call, so that the sandbox needs no key and no network. A function
   * gets the turn's `model`, and the `model` of each agent in `openCodeConfig`.
   */
  readonly languageModel?: HostModel | ((modelId: string) => HostModel);
  /** Describes the turn's model. A function is asked about each model in use. */
  readonly modelInfo?: ModelInfo | ((modelId: string) => ModelInfo | undefined);
  /**
   * Where credentials come from. `'auto'`, the default, uses the AI Gateway if it has credentials
   * and serves the model, and otherwise the model's own provider, which `'direct'` always uses.
   * A record replaces `process.env` for that search.
   */
  readonly auth?: HarnessV1Authentication<'direct' | 'anthropic' | 'openai'>;
  /** Changes a credential just before it goes into the sandbox. */
  readonly credentialForwarding?: HarnessV1CredentialForwarding;
  /** The provider of a model id that has no prefix. */
  readonly provider?: string;
  /** OpenCode's variant of the model, such as `'high'`. */
  readonly reasoningVariant?: string;
  /** MCP servers by name, in OpenCode's format. */
  readonly mcpServers?: Readonly<Record<string, unknown>>;
  /** Native OpenCode config, merged under what the adapter must control. */
  readonly openCodeConfig?: Readonly<Record<string, unknown>>;
  /** The most model calls in one turn, those of subagents and compactions included. */
  readonly maxSteps?: number;
  /** The most that one turn may cost. It may overshoot by the calls in flight. */
  readonly maxCostUsd?: number;
  /** The longest that one turn may take, not counting its waits for the host. */
  readonly maxDurationMs?: number;
  /** Record the work directory before and after each turn, for `readChanges` and `rewind`. Needs git. */
  readonly trackChanges?: boolean;
  /** How long the sandbox may stay out of reach. Default: 60,000. */
  readonly reconnectTimeoutMs?: number;
  /** How long OpenCode may take to start, to load its config or to answer at all. Default: 120,000. */
  readonly startupTimeoutMs?: number;
  /** An OpenCode executable in the sandbox, by absolute path or name. Nothing is installed then. */
  readonly openCodePath?: string;
  /** Load the work directory's `opencode.json` and `.opencode/`, which run code. Default: `false`. */
  readonly trustProjectConfig?: boolean;
  /** How long the daemon outlives its host while idle or waiting for it. Default: 15 minutes. */
  readonly idleTimeoutMs?: number;
  /** Who makes the model requests: OpenCode in the `'sandbox'`, the default, or the `'host'`. */
  readonly modelTransport?: 'sandbox' | 'host';
}

/** The longest delay that timers take, about 24 days, less the adapter's own margins. */
const MAX_TIMEOUT_MS = 2_000_000_000;

const text = v.pipe(v.string('must be a string'), v.nonEmpty('must not be empty'));
const strings = v.record(v.string(), v.string('must be a string'), 'must be an object');
const TIMEOUT_RULE = `must be a number of milliseconds from 1 to ${MAX_TIMEOUT_MS}`;
const STEPS_RULE = 'must be a whole number from 1; leave it out for no cap';
const COST_RULE = 'must be a number of dollars above 0; leave it out for no cap';
const timeout = v.pipe(
  v.number(TIMEOUT_RULE),
  v.minValue(1, TIMEOUT_RULE),
  v.maxValue(MAX_TIMEOUT_MS, TIMEOUT_RULE),
);

const providerTimeout = v.optional(
  v.union([timeout, v.literal(false)], `${TIMEOUT_RULE}, or false`),
);

function section<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.LooseObjectSchema<Entries, string> {
  return v.looseObject(entries, 'must be an object');
}

function named<Schema extends v.GenericSchema>(
  schema: Schema,
): v.OptionalSchema<v.RecordSchema<v.StringSchema<undefined>, Schema, string>, undefined> {
  return v.optional(v.record(v.string(), schema, 'must be an object'));
}

const COMMAND_RULE = "must be a non-empty array of strings, such as ['node', 'server.js']";
const mcpServerSchema = v.variant(
  'type',
  [
    v.looseObject(
      {
        type: v.literal('local'),
        command: v.pipe(v.array(text, COMMAND_RULE), v.nonEmpty(COMMAND_RULE)),
        environment: v.optional(strings),
      },
      COMMAND_RULE,
    ),
    v.looseObject(
      { type: v.literal('remote'), url: text, headers: v.optional(strings) },
      'is required',
    ),
    // Switches off a server of the project's own config.
    v.looseObject(
      { type: v.optional(v.undefined()), enabled: v.literal(false) },
      "or `type` is required: 'local' or 'remote'",
    ),
  ],
  "must be 'local' or 'remote'",
);

/** Only what the adapter reads itself. OpenCode checks the rest. */
const configSchema = section({
  model: v.optional(text),
  agent: named(section({ model: v.optional(text) })),
  mcp: named(mcpServerSchema),
  provider: named(
    section({
      npm: v.optional(text),
      api: v.optional(text),
      env: v.optional(v.array(text, 'must be an array of variable names')),
      models: v.optional(jsonObjectSchema),
      options: v.optional(
        section({
          apiKey: v.optional(text),
          baseURL: v.optional(text),
          headers: v.optional(strings),
          timeout: providerTimeout,
          headerTimeout: providerTimeout,
          chunkTimeout: providerTimeout,
        }),
      ),
    }),
  ),
});

const TOKENS_RULE = 'must be a whole number of tokens from 1';
const PRICE_RULE = 'must be a number of dollars per million tokens';
const tokens = v.optional(
  v.pipe(v.number(TOKENS_RULE), v.safeInteger(TOKENS_RULE), v.minValue(1, TOKENS_RULE)),
);
const price = v.pipe(v.number(PRICE_RULE), v.finite(PRICE_RULE), v.minValue(0, PRICE_RULE));
const INPUT_TYPES = ['text', 'image', 'pdf', 'audio', 'video'] as const;

const modelInfoSchema = v.strictObject(
  {
    contextTokens: tokens,
    outputTokens: tokens,
    inputTypes: v.optional(
      v.array(
        v.picklist(INPUT_TYPES, `must be one of ${INPUT_TYPES.join(', ')}`),
        'must be an array',
      ),
    ),
    prices: v.optional(
      v.strictObject(
        {
          input: price,
          output: price,
          cacheRead: v.optional(price),
          cacheWrite: v.optional(price),
        },
        'is wrong: `prices` has `input` and `output`, and may have `cacheRead` and `cacheWrite`',
      ),
    ),
  },
  'is wrong: `modelInfo` may have `contextTokens`, `outputTokens`, `inputTypes` and `prices`',
);

export function isHostModel(value: unknown): value is HostModel {
  const { specificationVersion, doStream } = (value ?? {}) as Partial<HostModel>;
  return typeof doStream === 'function' && ['v3', 'v4'].includes(specificationVersion ?? '');
}

const settingsSchema = v.strictObject(
  {
    languageModel: v.optional(
      v.custom<HostModel | ((modelId: string) => HostModel)>(
        x => typeof x === 'function' || isHostModel(x),
        "must be an AI SDK language model of spec v3 or v4, or a function that gives one; a model's name belongs in the agent's `model`",
      ),
    ),
    modelInfo: v.optional(
      v.lazy(x =>
        typeof x === 'function'
          ? v.custom<(modelId: string) => ModelInfo | undefined>(() => true)
          : modelInfoSchema,
      ),
    ),
    auth: v.optional(
      v.union(
        [
          v.picklist(['auto', 'direct', 'ai-gateway', 'anthropic', 'openai']),
          v.pipe(jsonObjectSchema, v.record(v.string(), v.optional(v.string()))),
        ],
        "must be 'auto', 'direct', 'ai-gateway', 'anthropic', 'openai' or a record of environment variables",
      ),
      'auto',
    ),
    credentialForwarding: v.optional(
      v.custom<HarnessV1CredentialForwarding>(x => typeof x === 'function', 'must be a function'),
    ),
    provider: v.optional(text),
    reasoningVariant: v.optional(text),
    mcpServers: named(mcpServerSchema),
    openCodeConfig: v.optional(v.pipe(jsonObjectSchema, configSchema), {}),
    maxSteps: v.optional(
      v.pipe(v.number(STEPS_RULE), v.safeInteger(STEPS_RULE), v.minValue(1, STEPS_RULE)),
    ),
    maxCostUsd: v.optional(
      v.pipe(v.number(COST_RULE), v.finite(COST_RULE), v.gtValue(0, COST_RULE)),
    ),
    maxDurationMs: v.optional(timeout),
    trackChanges: v.optional(v.boolean('must be true or false'), false),
    reconnectTimeoutMs: v.optional(timeout, 60_000),
    startupTimeoutMs: v.optional(timeout, 120_000),
    openCodePath: v.optional(
      v.pipe(text, v.regex(/^(\/|[^/]+$)/, 'must be an absolute path, or a name on the PATH')),
    ),
    trustProjectConfig: v.optional(v.boolean('must be true or false'), false),
    idleTimeoutMs: v.optional(timeout, 15 * 60_000),
    modelTransport: v.optional(
      v.picklist(['sandbox', 'host'], "must be 'sandbox' or 'host'"),
      'sandbox',
    ),
  },
  'is not a setting of this adapter; remove it',
);

export type Settings = v.InferOutput<typeof settingsSchema>;
export type ProviderConfig = NonNullable<Settings['openCodeConfig']['provider']>[string];

export function parseSettings(given: OpenCodeStdioHarnessSettings): Settings {
  const settings = parseOrThrow(settingsSchema, given);
  if (!settings.languageModel) return settings;
  const ignored = ignoredByHostModel(given, settings);
  if (ignored.length === 0) return { ...settings, modelTransport: 'host' };
  throw invalidSettings(
    ignored.map(name => `\`${name}\` has no meaning with this \`languageModel\`, so remove it`),
  );
}

/** Checks what a `modelInfo` function has returned. */
export function parseModelInfo(modelInfo: ModelInfo): ModelInfo {
  return parseOrThrow(v.object({ modelInfo: modelInfoSchema }), { modelInfo }).modelInfo;
}

/** A host model has its own address and credentials, and one that is no function is the only model. */
function ignoredByHostModel(given: OpenCodeStdioHarnessSettings, settings: Settings): string[] {
  const { provider, model, agent = {} } = settings.openCodeConfig;
  const agentModels = Object.entries(agent).map(([name, entry]): [string, unknown] => [
    `openCodeConfig.agent.${name}.model`,
    entry.model,
  ]);
  const candidates: [string, unknown][] = [
    ['auth', given.auth],
    ['credentialForwarding', given.credentialForwarding],
    ['provider', given.provider],
    ['modelTransport', given.modelTransport === 'sandbox'],
    ['openCodeConfig.provider', provider],
  ];
  if (isHostModel(settings.languageModel))
    candidates.push(['openCodeConfig.model', model], ...agentModels);
  return candidates.filter(([, isSet]) => isSet).map(([name]) => name);
}

function parseOrThrow<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  // Values are left out, here and as a cause, because they may be secrets.
  throw invalidSettings(
    result.issues.map(issue => `\`${v.getDotPath(issue) ?? 'settings'}\` ${issue.message}`),
  );
}

function invalidSettings(problems: string[]): OpenCodeStdioSettingsError {
  return new OpenCodeStdioSettingsError({ message: `Invalid settings: ${problems.join('; ')}.` });
}
