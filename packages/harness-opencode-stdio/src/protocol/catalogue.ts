/**
 * The providers whose entries in OpenCode's model catalogue ship with the bridge. Loading only
 * these instead of the whole catalogue saves a third of OpenCode's start and memory.
 */
export const BUNDLED_PROVIDERS: readonly string[] = ['anthropic', 'openai'];

/** The catalogue's provider for the AI Gateway. Its model ids carry their own provider prefix. */
export const GATEWAY_PROVIDER = 'vercel';

interface Rates {
  input: number;
  output: number;
  cache_read?: number;
  cache_write?: number;
}

/** A model's `cost` in the catalogue or in config. OpenCode drops the tiers of any model in config. */
export interface StatedPrices extends Partial<Rates> {
  tiers?: (Rates & { tier: { type: 'context'; size: number } })[];
  context_over_200k?: Rates;
}

/** What the host knows of a model in the catalogue. Most models need none of these members. */
export interface ModelFacts {
  /** The model's package and address, where they are not its provider's. */
  npm?: string;
  api?: string;
  /** OpenCode does not offer the model, because it is deprecated or in alpha. */
  isHidden?: boolean;
  /** Only for a model that has price tiers or is free, since OpenCode keeps plain prices itself. */
  cost?: StatedPrices;
  /** Only for a model with a small context or short responses. */
  limit?: { context: number; output: number };
  /** What OpenCode derives the reasoning variants from, for each package that may call the model. */
  reasoningOptions?: object[];
}

export interface ProviderFacts {
  env: string[];
  npm?: string;
  api?: string;
  models: Record<string, ModelFacts>;
}
