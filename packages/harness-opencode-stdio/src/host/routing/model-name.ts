import type { Settings } from '../../opencode-stdio-settings.ts';
import { BUNDLED_PROVIDERS } from '../../protocol/catalogue.ts';
import { findSpelling, PROVIDERS } from './providers.ts';

export interface ModelName {
  providerId: string;
  /** Left out for the provider's default model. */
  modelId: string | undefined;
}

/** Splits `provider/model`. `fallback` gives the provider when nothing else names one. */
export function resolveModelName(
  model: string | undefined,
  settings: Settings,
  fallback: () => string,
): ModelName {
  if (!model) return { providerId: settings.provider ?? fallback(), modelId: undefined };

  const configured = settings.openCodeConfig.provider ?? {};
  const [prefix = '', ...rest] = model.split('/');
  const isProvider = PROVIDERS.has(prefix) || Object.hasOwn(configured, prefix);
  // An id such as `meta-llama/Llama-3` has a slash but no provider.
  const isOwnId =
    settings.provider !== undefined &&
    (!isProvider || Object.hasOwn(configured[settings.provider]?.models ?? {}, model));
  if (rest.length > 0 && !isOwnId) {
    return { providerId: prefix, modelId: rest.join('/') };
  }

  const owner =
    Object.keys(configured).find(id => Object.hasOwn(configured[id]?.models ?? {}, model)) ??
    BUNDLED_PROVIDERS.find(id => findSpelling(id, model));
  return { providerId: settings.provider ?? owner ?? fallback(), modelId: model };
}
