import { environmentOf, GATEWAY_VARIABLES } from '../../opencode-stdio-auth.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import { BUNDLED_PROVIDERS } from '../../protocol/catalogue.ts';

const BUNDLED_VARIABLES = [
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'OPENAI_API_KEY',
  ...GATEWAY_VARIABLES,
];

/**
 * A guess at the catalogue that the first turn needs, since only that turn names its model. A wrong
 * `bundled` costs a relaunch of OpenCode, and a wrong `full` some memory.
 */
export function likelyCatalogue(
  settings: Settings,
  lastModel: string | undefined,
): 'bundled' | 'full' {
  const { languageModel, provider, openCodeConfig } = settings;
  const named =
    typeof languageModel === 'object'
      ? languageModel.provider
      : (lastModel ?? openCodeConfig.model ?? provider);
  const isBundled =
    named === undefined
      ? !languageModel && BUNDLED_VARIABLES.some(name => environmentOf(settings)[name])
      : BUNDLED_PROVIDERS.includes(named.split(/[./]/)[0] ?? '');
  return isBundled ? 'bundled' : 'full';
}
