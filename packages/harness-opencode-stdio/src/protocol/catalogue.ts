/**
 * The providers whose entries in OpenCode's model catalogue ship with the bridge. Loading only
 * these instead of the whole catalogue saves a third of OpenCode's start and memory.
 */
export const BUNDLED_PROVIDERS: readonly string[] = ['anthropic', 'openai'];

/** The catalogue's provider for the AI Gateway. Its model ids carry their own provider prefix. */
export const GATEWAY_PROVIDER = 'vercel';
