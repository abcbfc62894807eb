import { parseModelInfo, type ModelInfo, type Settings } from '../../opencode-stdio-settings.ts';
import type { Route } from './routing.ts';

/** What is assumed of a host model that the catalogue lacks. With no size it would never compact. */
export const UNKNOWN_MODEL: ModelInfo = {
  contextTokens: 128_000,
  outputTokens: 8192,
  inputTypes: ['text', 'image', 'pdf'],
};

/** An object describes the turn's model alone, and a function any that it is asked about. */
export function infoOf({ modelInfo }: Settings, name: string, isTurnModel: boolean): ModelInfo {
  if (typeof modelInfo === 'function') return parseModelInfo(modelInfo(name) ?? {});
  return (isTurnModel && modelInfo) || {};
}

/** Adds `info` to the route's config, in OpenCode's format. */
export function declareModel(
  { config }: Pick<Route, 'config'>,
  modelId: string,
  info: ModelInfo,
): void {
  const { contextTokens: context, outputTokens: output, inputTypes, prices } = info;
  if (Object.keys(info).length === 0) return;
  const entry = {
    // OpenCode would still leave out a model that its catalogue calls deprecated.
    status: 'active',
    ...(config.models?.[modelId] as object | undefined),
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
  config.models = { ...config.models, [modelId]: entry };
}
