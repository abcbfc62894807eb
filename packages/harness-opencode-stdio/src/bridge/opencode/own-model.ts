// OpenCode runs a tool only when a model calls it. So the plugin has a model of its own, which
// reaches no server and makes the one call that its prompt spells out.

export const OWN_PROVIDER = 'opencode-stdio';

/** OpenCode offers `apply_patch` to models with `gpt-` in their id, and `edit` and `write` to others. */
export const OWN_MODELS = { patching: 'gpt-own', plain: 'own' } as const;

/** The prompt of the own model, as JSON. */
export interface Script {
  tool: string;
  input: unknown;
}

/** The plugin answers for this model too, but through Anthropic's package, to load that code early. */
export const REHEARSAL_MODEL = { providerID: 'anthropic', modelID: 'claude-rehearsal' } as const;
