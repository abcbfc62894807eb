import { parseModelInfo, type ModelInfo, type Settings } from '../../opencode-stdio-settings.ts';
import type { ModelFacts } from '../../protocol/catalogue.ts';
import { factsOf } from './catalogue.ts';
import type { ModelEntry, Target } from './route.ts';

/** The limits of a model that nothing describes. Without a size it would never be compacted. */
const GUESSED = { context: 128_000, output: 8192 };

/** OpenCode asks for responses of at most this size, and keeps that much of the context free for one. */
const MAX_OUTPUT_TOKENS = 32_000;

export interface Declaration {
  /** For OpenCode's config. It is missing where the catalogue's entry will do as it is. */
  entry?: ModelEntry;
  warning?: string;
}

/**
 * Adds `modelInfo` to the target's entry, in OpenCode's format. A `modelInfo` object describes the
 * turn's model alone, and a function any model that it is asked about.
 */
export function declareModel(
  { name, modelId, route, entry: base, guessesLimits }: Target,
  { modelInfo }: Settings,
  isTurnModel: boolean,
): Declaration {
  if (modelId === undefined) return {};
  const facts = factsOf(route.id, modelId);
  const info: ModelInfo =
    typeof modelInfo === 'function'
      ? parseModelInfo(modelInfo(name) ?? {})
      : (isTurnModel && modelInfo) || {};
  const guesses = guessesLimits && !facts;
  const context = info.contextTokens ?? base?.limit?.context;
  const output = info.outputTokens ?? base?.limit?.output;
  const limit = limitOf(context, output, guesses ? GUESSED : facts?.limit);
  const inputTypes = info.inputTypes ?? (guesses && !base?.modalities && ['image', 'pdf']);
  const { prices } = info;

  const changes = {
    ...((limit ?? guesses) && { limit: { ...(guesses && GUESSED), ...base?.limit, ...limit } }),
    ...(inputTypes && { modalities: { input: [...new Set(['text', ...inputTypes])] } }),
    ...(prices && {
      cost: {
        input: prices.input,
        output: prices.output,
        // Cached tokens would otherwise be free, and slip past `maxCostUsd`.
        cache_read: prices.cacheRead ?? prices.input,
        cache_write: prices.cacheWrite ?? prices.input,
      },
    }),
  };
  if (!base && !facts?.isDeprecated && Object.keys(changes).length === 0) return {};
  // OpenCode does not offer a model that its catalogue calls deprecated, though providers still serve it.
  const entry = { status: 'active', ...base, ...changes };
  // OpenCode ignores the size of the context where the catalogue has a limit on input, as for GPT-5.
  if (entry.limit && context)
    entry.limit.input = info.contextTokens ? 0 : (base?.limit?.input ?? 0);
  if (!guesses || (context && output)) return { entry };
  const { context: size, output: longest } = entry.limit ?? GUESSED;
  const warning =
    `OpenCode's catalogue lacks the model "${route.id}/${modelId}", so its limits are guessed: a context of ` +
    `${size} tokens and responses of ${longest}. Give \`contextTokens\` and \`outputTokens\` in \`modelInfo\`.`;
  return { entry, warning };
}

/**
 * The limits that replace `known`. OpenCode compacts once the context has no room left for the longest
 * response, which would be at once if that filled most of it. So it is cut, unless the user has set it.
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
