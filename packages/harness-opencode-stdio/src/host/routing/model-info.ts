import { parseModelInfo, type ModelInfo, type Settings } from '../../opencode-stdio-settings.ts';
import { PROVIDERS } from './catalogue.ts';
import type { Target } from './route.ts';

/** What is assumed of a host model that the catalogue lacks. Without a size it would never compact. */
const UNKNOWN_MODEL: ModelInfo = {
  contextTokens: 128_000,
  outputTokens: 8192,
  inputTypes: ['text', 'image', 'pdf'],
};

/**
 * The `models` of the target's provider config, with `modelInfo` added in OpenCode's format. A
 * `modelInfo` object describes the turn's model alone, and a function any model that it is asked about.
 */
export function declareModel(
  { name, modelId, route }: Target,
  { modelInfo }: Settings,
  isTurnModel: boolean,
): Record<string, unknown> | undefined {
  const { models } = route.config;
  if (modelId === undefined) return models;
  const isUnknown = route.hostModels && !PROVIDERS.get(route.id)?.models.includes(modelId);
  const given =
    typeof modelInfo === 'function'
      ? parseModelInfo(modelInfo(name) ?? {})
      : isTurnModel && modelInfo;
  const info = { ...(isUnknown && UNKNOWN_MODEL), ...given };
  if (Object.keys(info).length === 0) return models;

  const { contextTokens: context, outputTokens: output, inputTypes, prices } = info;
  const entry = {
    // OpenCode would still leave out a model that its catalogue calls deprecated.
    status: 'active',
    ...(models?.[modelId] as object | undefined),
    ...((context ?? output) && { limit: { context, output } }),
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
  return { [modelId]: entry };
}
