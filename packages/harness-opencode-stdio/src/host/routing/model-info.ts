// Writes a model's entry for OpenCode's config, from the catalogue, the user's config and `modelInfo`.
import { parseModelInfo } from '../../opencode-stdio-settings.ts';
import type { ModelFacts } from '../../protocol/catalogue.ts';
import type { ModelInfo } from '../../settings/model-info.ts';
import { factsOf } from './catalogue.ts';
import type { ModelEntry, RouteRequest, Target } from './route.ts';

/** The limits of a model that nothing describes. Without a size it would never be compacted. */
const GUESSED = { context: 128_000, output: 8192 };

/** OpenCode asks for responses of at most this size, and keeps that much of the context free for one. */
const MAX_OUTPUT_TOKENS = 32_000;

const UNUSED_MODEL_INFO =
  "`modelInfo` is not used, because OpenCode chooses the model. Name it in the agent's `model`.";

export interface Declaration {
  /** For OpenCode's config. It is missing where the catalogue's entry will do as it is. */
  entry?: ModelEntry;
  warning?: string | undefined;
}

/** A `modelInfo` object describes the turn's model alone, and a function any that it is asked about. */
export function declareModel(
  { name, modelId, route, entry: base, needsNoDeclaration }: Target,
  { settings: { modelInfo }, project }: RouteRequest,
  isTurnModel: boolean,
): Declaration {
  if (modelId === undefined) return { warning: modelInfo && UNUSED_MODEL_INFO };
  const configured = route.configuredModels?.[modelId];
  const facts = factsOf(route.id, configured?.id ?? base?.id ?? modelId);
  const info: ModelInfo =
    typeof modelInfo === 'function'
      ? parseModelInfo(modelInfo(name) ?? {})
      : (isTurnModel && modelInfo) || {};
  const guessed = needsNoDeclaration && !facts ? GUESSED : undefined;
  const context = info.contextTokens ?? base?.limit?.context;
  const output = info.outputTokens ?? base?.limit?.output;
  const limit = limitOf(context, output, guessed ?? facts?.limit);
  const inputTypes = info.inputTypes ?? (guessed && !base?.modalities && ['image', 'pdf']);

  const changes = {
    ...((limit ?? guessed) && { limit: { ...guessed, ...base?.limit, ...limit } }),
    ...(inputTypes && { modalities: { input: [...new Set(['text', ...inputTypes])] } }),
    ...(info.prices && { cost: toCost(info.prices) }),
  };
  if (!base && !configured && !facts?.isHidden && Object.keys(changes).length === 0) return {};
  // The status makes OpenCode offer a model that it would hide, since the provider still serves it.
  const entry = { status: 'active', ...base, ...changes };
  // OpenCode ignores the size of the context where the catalogue has a limit on input, as for GPT-5.
  if (entry.limit && context)
    entry.limit.input = info.contextTokens ? 0 : (base?.limit?.input ?? 0);
  // The host does not see the limits that a trusted project's config gives.
  const mayHaveLimits = facts ?? project?.providers.some(({ id }) => id === route.id);
  if (mayHaveLimits || (context && output)) return { entry };
  return { entry, warning: describeGuess(`${route.id}/${modelId}`, entry.limit) };
}

function toCost(prices: NonNullable<ModelInfo['prices']>): object {
  const { input, output } = prices;
  // Cached tokens would otherwise be free, and slip past `maxCostUsd`.
  const { cacheRead = input, cacheWrite = input } = prices;
  return { input, output, cache_read: cacheRead, cache_write: cacheWrite };
}

/**
 * The limits that replace `known`. OpenCode compacts once the context has no room left for the longest
 * response, which would be at every step if that response filled most of the context. So such a response
 * is limited to a quarter of the context, unless the user has set its size.
 */
function limitOf(
  context: number | undefined,
  output: number | undefined,
  known: ModelFacts['limit'],
): ModelEntry['limit'] {
  const size = context ?? known?.context;
  const longest = Math.min(known?.output || Infinity, MAX_OUTPUT_TOKENS);
  output ??= size && longest > size / 2 ? Math.ceil(size / 4) : undefined;
  return (context ?? output)
    ? { ...(context && { context }), ...(output && { output }) }
    : undefined;
}

function describeGuess(name: string, { context, output }: ModelEntry['limit'] = {}): string {
  const size = context ? `a context of ${context} tokens` : 'no bound on the context,';
  return (
    `OpenCode's catalogue lacks the model "${name}", so its limits are guessed: ${size} and responses ` +
    `of ${output || MAX_OUTPUT_TOKENS} tokens. Give \`contextTokens\` and \`outputTokens\` in \`modelInfo\`.`
  );
}
