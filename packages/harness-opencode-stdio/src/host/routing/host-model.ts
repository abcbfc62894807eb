// Finds the user's `languageModel` in OpenCode's catalogue, so that it is treated as that model.
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import { isHostModel, type HostModel, type Settings } from '../../opencode-stdio-settings.ts';
import { GATEWAY_PROVIDER } from '../../protocol/catalogue.ts';
import { messageOf } from '../../protocol/failure.ts';
import { aliasOf } from '../../protocol/host-model.ts';
import { factsOf, findSpelling } from './catalogue.ts';
import { emptyRoute, type Target } from './route.ts';

/** The providers that the AI SDK and OpenCode name differently. */
const CATALOGUE_IDS: [RegExp, string][] = [
  [/vertex\.anthropic/i, 'google-vertex-anthropic'],
  [/^(google\.?)?vertex/i, 'google-vertex'],
  [/^bedrock/, 'amazon-bedrock'],
  [/^gateway$/, GATEWAY_PROVIDER],
  [/^fireworks/, 'fireworks-ai'],
];

/** `index` keeps the aliases apart where two names give one model under different middleware. */
export function targetHostModel(
  name: string | undefined,
  settings: Settings,
  index: number,
): Target {
  const model = lookUp(settings.languageModel, name);
  const { provider } = model;
  const renamed = CATALOGUE_IDS.find(([pattern]) => pattern.test(provider))?.[1];
  const id = renamed ?? (provider.replace(/\..*/, '').replaceAll('/', '-') || 'host');
  // An id may be a path to the model, as Bedrock's ARNs and Google's `models/…` are.
  const spellings = [model.modelId, model.modelId.replace(/.*\//, '')];
  const modelId = spellings.map(given => findSpelling(id, given)).find(Boolean) ?? model.modelId;
  const route = { ...emptyRoute(id), hostModels: { [aliasOf(modelId, index)]: model } };
  const entry = {
    // With `interleaved`, OpenCode would move reasoning into an option that only its own build of a package reads.
    interleaved: false,
    // OpenCode writes options and reads signatures for the package that the entry names. The catalogue
    // names the one for Bedrock's Converse API, but this model speaks Anthropic's Messages API.
    ...(provider.startsWith('bedrock.anthropic') && {
      provider: { npm: '@ai-sdk/anthropic' },
      reasoning_options: factsOf(id, modelId)?.reasoningOptions,
    }),
  };
  return { name: name ?? model.modelId, modelId, route, entry, needsNoDeclaration: true };
}

function lookUp(given: Settings['languageModel'], name: string | undefined): HostModel {
  if (isHostModel(given)) {
    if (name === undefined) return given;
    throw new OpenCodeStdioSettingsError({
      message: `\`languageModel\` is a model, so the agent's \`model\` ("${name}") would be ignored. Remove it, or make \`languageModel\` a function.`,
    });
  }
  if (name === undefined) {
    throw new OpenCodeStdioSettingsError({
      message: '`languageModel` is a function, so the agent needs a `model` to call it with.',
    });
  }
  try {
    const model = given?.(name);
    if (isHostModel(model)) return model;
    throw new Error('It must return an AI SDK language model of spec v3 or v4, and no promise.');
  } catch (cause) {
    const message = `\`languageModel\` gave no model for "${name}": ${messageOf(cause)}`;
    throw new OpenCodeStdioSettingsError({ message, cause });
  }
}
