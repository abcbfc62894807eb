import manifest from '../package.json' with { type: 'json' };

/** The version of this adapter. */
export const VERSION: string = manifest.version;

export const HARNESS_ID = 'opencode-stdio';
