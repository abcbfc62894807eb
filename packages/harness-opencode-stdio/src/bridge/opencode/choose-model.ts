import type { ConfigProvidersResponse, Model } from '@opencode-ai/sdk/v2/client';
import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { BridgeError } from '../bridge-error.ts';
import { pricingOf, type Pricing } from './prices.ts';

const LISTED_MODELS = 12;

export function modelsOf(
  { providers }: ConfigProvidersResponse,
  providerId: string,
): Record<string, Model> {
  return providers.find(({ id }) => id === providerId)?.models ?? {};
}

/** Checks the turn's model against what OpenCode offers, so that a mistake fails before any call. */
export function chooseModel(offer: ConfigProvidersResponse, setup: TurnSetup): Model & Pricing {
  const { providerId, variant } = setup;
  const models = modelsOf(offer, providerId);
  const modelId = setup.modelId ?? offer.default[providerId] ?? '';
  const model = Object.hasOwn(models, modelId) ? models[modelId] : undefined;
  if (!model) {
    const newest = Object.values(models)
      .sort((a, b) => b.release_date.localeCompare(a.release_date))
      .slice(0, LISTED_MODELS)
      .map(({ id }) => id);
    throw new BridgeError(
      'unknown-model',
      `OpenCode does not know the model "${providerId}/${modelId}". Describe it in \`modelInfo\`` +
        (newest.length > 0 ? `, or use one it knows, such as: ${newest.join(', ')}.` : '.'),
    );
  }

  const variants = Object.keys(model.variants ?? {});
  if (variant !== undefined && !variants.includes(variant)) {
    throw new BridgeError(
      'settings',
      `The model "${providerId}/${modelId}" has no \`reasoningVariant\` "${variant}". ` +
        (variants.length > 0 ? `Use one of: ${variants.join(', ')}.` : 'Leave the setting out.'),
    );
  }

  const lost = setup.tools.find(({ name }) => isWithheld(name, model));
  if (lost) {
    throw new BridgeError(
      'unsupported',
      `OpenCode never offers "${providerId}/${modelId}" a tool named "${lost.name}". Rename the tool.`,
    );
  }
  const provider = offer.providers.find(({ id }) => id === providerId);
  return { ...model, ...pricingOf(model, provider) };
}

/** OpenCode filters tools by name, whoever registered them. */
function isWithheld(name: string, model: Model): boolean {
  const { id } = model.api;
  const patches = id.includes('gpt-') && !id.includes('oss') && !id.includes('gpt-4');
  const editing = patches ? ['edit', 'write'] : ['apply_patch'];
  return [...editing, 'execute', 'invalid', 'websearch', 'StructuredOutput'].includes(name);
}

/** OpenCode would replace such a file with an error text and carry on. */
export function assertModelTakes(parts: PromptPart[], model: Model): void {
  for (const part of parts) {
    if (part.type !== 'file') continue;
    const modality = part.mime === 'application/pdf' ? 'pdf' : part.mime.split('/')[0];
    if (Object.entries(model.capabilities.input).some(([name, on]) => on && name === modality)) {
      continue;
    }
    throw new BridgeError(
      'unsupported',
      `The model "${model.providerID}/${model.id}" cannot take ${part.mime} input. Use another ` +
        'model, or add the type to `modelInfo.inputTypes` if it can.',
    );
  }
}
