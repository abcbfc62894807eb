// The part of OpenCode's catalogue that the host needs to route a model and to keep its entry whole.
import { isPlainObject, mapValues, pick } from 'remeda';
import {
  GATEWAY_PROVIDER,
  type ModelFacts,
  type ProviderFacts,
} from '../src/protocol/catalogue.ts';
import type { CatalogueModel, CatalogueProvider } from './read-catalogue.ts';

/** The providers whose models the adapter may call through another package than the catalogue names. */
const REPACKAGED = [GATEWAY_PROVIDER, 'amazon-bedrock'];

/** The source of `providerTable`. Thousands of models share their facts, so each value is written once. */
export function providerTableSource(catalogue: Record<string, CatalogueProvider>): string {
  const names = new Map<string, string>();
  const write = (value: unknown): string => {
    if (!isPlainObject(value)) return JSON.stringify(value);
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    const source = `{${members.map(([key, member]) => `${JSON.stringify(key)}:${write(member)}`).join()}}`;
    const name = names.get(source) ?? `_${names.size}`;
    names.set(source, name);
    return name;
  };
  const table = write(mapValues(catalogue, factsOfProvider));
  const constants = [...names].map(([source, name]) => `const ${name}=${source};\n`);
  return `${constants.join('')}export const providerTable = ${table};\n`;
}

function factsOfProvider({ env, npm, api, models }: CatalogueProvider, id: string): ProviderFacts {
  const entries = Object.entries(models).flatMap(([key, model]) => {
    // OpenCode offers each mode of a model as a model of its own.
    const modes = Object.keys(model.experimental?.modes ?? {}).map(mode => `${model.id}-${mode}`);
    return [key, ...modes].map(modelId => [modelId, factsOfModel(model, id)] as const);
  });
  return { env, npm, api, models: Object.fromEntries(entries) };
}

function factsOfModel(model: CatalogueModel, providerId: string): ModelFacts {
  const { provider, status, cost, limit } = model;
  const isPlain = !cost?.tiers && !cost?.context_over_200k && (cost?.input || cost?.output);
  return {
    npm: provider?.npm,
    api: provider?.api,
    isHidden: status === 'deprecated' || status === 'alpha' || undefined,
    cost: cost && !isPlain ? pick(cost, ['tiers', 'context_over_200k']) : undefined,
    limit:
      limit.output < 32_000 || limit.context < 64_000
        ? pick(limit, ['context', 'output'])
        : undefined,
    reasoningOptions: REPACKAGED.includes(providerId) ? model.reasoning_options : undefined,
  };
}
