// Takes the place of `#embedded` in unit tests, which run without a build.
export const bridgeFiles = {
  'bridge.mjs': '',
  'daemon.mjs': '',
  'plugin.mjs': '',
  'install.mjs': '',
};

export const installFiles = { 'package.json': '{}', 'package-lock.json': '{}' };

/** A few entries of OpenCode's catalogue. */
export const providerTable = {
  anthropic: {
    env: ['ANTHROPIC_API_KEY'],
    npm: '@ai-sdk/anthropic',
    models: ['claude-sonnet-4-5'],
  },
  openai: { env: ['OPENAI_API_KEY'], npm: '@ai-sdk/openai', models: ['gpt-4o', 'gpt-5'] },
  google: { env: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'], npm: '@ai-sdk/google' },
  opencode: { env: ['OPENCODE_API_KEY'], npm: '@ai-sdk/openai-compatible' },
};
