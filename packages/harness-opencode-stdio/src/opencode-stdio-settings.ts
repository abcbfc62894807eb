import type { HarnessV1Authentication, HarnessV1CredentialForwarding } from '@ai-sdk/harness';
import type { LanguageModelV3, LanguageModelV4 } from '@ai-sdk/provider';
import * as v from 'valibot';
import { OpenCodeStdioSettingsError } from './opencode-stdio-errors.ts';
import { jsonObjectSchema } from './protocol/turn-setup.ts';
import { modelInfoSchema, type ModelInfo } from './settings/model-info.ts';
import { notifySchema } from './settings/notify.ts';
import { configSchema, mcpServerSchema, named } from './settings/opencode-config.ts';
import { rulesSchema, type OpenCodeStdioRule } from './settings/rules.ts';
import { sessionStoreSchema, type SessionStore } from './settings/session-store.ts';
import { text, timeout } from './settings/values.ts';

/** A model that the host calls for OpenCode. */
export type HostModel = LanguageModelV3 | LanguageModelV4;

/**
 * Any AI SDK language model of spec v3 or v4. Only its outline is named here, because each release of
 * `@ai-sdk/provider` adds to those types, and a provider's package may use another one than this does.
 */
interface AnyLanguageModel {
  readonly specificationVersion: 'v3' | 'v4';
  readonly provider: string;
  readonly modelId: string;
  readonly doStream: (options: never) => PromiseLike<{ stream: ReadableStream<unknown> }>;
}

export interface OpenCodeStdioHarnessSettings {
  /**
   * An AI SDK model for the host to call, so that the sandbox needs no key and no network. A function
   * gets the turn's `model`, and the `model` of each agent in `openCodeConfig`.
   */
  readonly languageModel?: AnyLanguageModel | ((modelId: string) => AnyLanguageModel);
  /** Describes the turn's model. A function is asked about each model in use. */
  readonly modelInfo?: ModelInfo | ((modelId: string) => ModelInfo | undefined);
  /**
   * Where credentials come from. `'auto'`, the default, uses the AI Gateway if it has credentials
   * and serves the model, and otherwise the model's own provider, which `'direct'` always uses.
   * A record replaces `process.env` for that search.
   */
  readonly auth?: HarnessV1Authentication<'direct' | 'anthropic' | 'openai'>;
  /** Changes a credential just before it goes into the sandbox. It implies `modelTransport: 'sandbox'`. */
  readonly credentialForwarding?: HarnessV1CredentialForwarding;
  /** The provider of a model id that has no prefix. */
  readonly provider?: string;
  /** OpenCode's variant of the model, such as `'high'`. */
  readonly reasoningVariant?: string;
  /** MCP servers by name, in OpenCode's format. */
  readonly mcpServers?: Readonly<Record<string, unknown>>;
  /** Native OpenCode config, merged under what the adapter must control. */
  readonly openCodeConfig?: Readonly<Record<string, unknown>>;
  /** Which tool calls run, wait for approval or are refused. The first rule that matches decides. */
  readonly rules?: readonly OpenCodeStdioRule[];
  /** The most model calls in one turn, those of subagents and compactions included. */
  readonly maxSteps?: number;
  /** The most that one turn may cost. It may overshoot by about one model call. */
  readonly maxCostUsd?: number;
  /** The longest that one turn may take, not counting its waits for the host. */
  readonly maxDurationMs?: number;
  /** Record what the agent's tools change in the work directory, for `readChanges` and `rewind`. Needs git. */
  readonly trackChanges?: boolean;
  /** Gets a POST of `{ sessionId, turnId, state }` when a turn waits or ends with no host attached. */
  readonly notify?: { readonly url: string; readonly headers?: Readonly<Record<string, string>> };
  /** Keeps each session outside its sandbox, so that `rejoinSession` can restore it in another. */
  readonly sessionStore?: SessionStore;
  /** How long the sandbox may stay out of reach. Default: 60,000. */
  readonly reconnectTimeoutMs?: number;
  /** How long OpenCode may take to start, to load its config or to answer at all. Default: 120,000. */
  readonly startupTimeoutMs?: number;
  /** An OpenCode executable in the sandbox, by absolute path or name. Nothing is installed then. */
  readonly openCodePath?: string;
  /** Load the work directory's `opencode.json` and `.opencode/`, which run code. Default: `false`. */
  readonly trustProjectConfig?: boolean;
  /**
   * How long the daemon outlives its host while idle or waiting for it, and how long a turn with no cap
   * goes on calling its model with no host. Default: 15 minutes.
   */
  readonly idleTimeoutMs?: number;
  /**
   * Who makes the model requests. With `'auto'`, the default, no key enters the sandbox: OpenCode makes
   * them where the sandbox can add the key on their way out, and otherwise the host does. `'host'` always
   * has the host make them. `'sandbox'` always has OpenCode make them, with the real key if it must.
   */
  readonly modelTransport?: 'auto' | 'sandbox' | 'host';
}

const STEPS_RULE = 'must be a whole number from 1; leave it out for no cap';
const COST_RULE = 'must be a number of dollars above 0; leave it out for no cap';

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
    openCodeConfig: v.optional(configSchema, {}),
    rules: v.optional(rulesSchema, []),
    maxSteps: v.optional(
      v.pipe(v.number(STEPS_RULE), v.safeInteger(STEPS_RULE), v.minValue(1, STEPS_RULE)),
    ),
    maxCostUsd: v.optional(
      v.pipe(v.number(COST_RULE), v.finite(COST_RULE), v.gtValue(0, COST_RULE)),
    ),
    maxDurationMs: v.optional(timeout),
    trackChanges: v.optional(v.boolean('must be true or false'), false),
    notify: v.optional(notifySchema),
    sessionStore: v.optional(sessionStoreSchema),
    reconnectTimeoutMs: v.optional(timeout, 60_000),
    startupTimeoutMs: v.optional(timeout, 120_000),
    openCodePath: v.optional(
      v.pipe(text, v.regex(/^(\/|[^/]+$)/, 'must be an absolute path, or a name on the PATH')),
    ),
    trustProjectConfig: v.optional(v.boolean('must be true or false'), false),
    idleTimeoutMs: v.optional(timeout, 15 * 60_000),
    modelTransport: v.optional(
      v.picklist(['auto', 'sandbox', 'host'], "must be 'auto', 'sandbox' or 'host'"),
      'auto',
    ),
  },
  'is not a setting of this adapter; check its spelling, or remove it',
);

export type Settings = v.InferOutput<typeof settingsSchema>;
export type ProviderConfig = NonNullable<Settings['openCodeConfig']['provider']>[string];

export function parseSettings(given: OpenCodeStdioHarnessSettings): Settings {
  const settings = parseOrThrow(settingsSchema, given);
  // A user who changes credentials on their way into the sandbox has asked for them to go there.
  if (settings.credentialForwarding && settings.modelTransport === 'auto')
    settings.modelTransport = 'sandbox';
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

/** A `languageModel` brings its own address and credentials. Unless it is a function, it is the only model. */
function ignoredByHostModel(given: OpenCodeStdioHarnessSettings, settings: Settings): string[] {
  const { provider, model, agent } = settings.openCodeConfig;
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
