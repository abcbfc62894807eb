// Takes the place of `#embedded` in unit tests, which run without a build.
export const bridgeFiles = {
  'bridge.mjs': '',
  'daemon.mjs': '',
  'plugin.mjs': '',
  'provider.mjs': '',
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
  google: { env: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'], npm: '@ai-sdk/google', models: [] },
  opencode: { env: ['OPENCODE_API_KEY'], npm: '@ai-sdk/openai-compatible', models: [] },
  openrouter: { env: ['OPENROUTER_API_KEY'], npm: '@openrouter/ai-sdk-provider', models: [] },
  xai: { env: ['XAI_API_KEY'], npm: '@ai-sdk/xai', models: [] },
  vercel: {
    env: ['AI_GATEWAY_API_KEY'],
    npm: '@ai-sdk/gateway',
    models: [
      'anthropic/claude-sonnet-4.5',
      'openai/gpt-5',
      'google/gemini-2.5-pro',
      'spacexai/grok-4',
    ],
  },
};
