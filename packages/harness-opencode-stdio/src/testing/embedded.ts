// Takes the place of `#embedded` in unit tests, which run without a build.
export const bridgeFiles = {
  'relay.sh': '',
  'starter.mjs': '',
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
    models: { 'claude-sonnet-4-5': {}, 'claude-old': { isHidden: true } },
  },
  openai: {
    env: ['OPENAI_API_KEY'],
    npm: '@ai-sdk/openai',
    models: {
      'gpt-4': { limit: { context: 8192, output: 8192 } },
      'gpt-4o': { limit: { context: 128_000, output: 4096 } },
      'gpt-5': {},
    },
  },
  google: {
    env: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'],
    npm: '@ai-sdk/google',
    models: { 'gemini-pro-latest': {} },
  },
  'google-vertex-anthropic': {
    env: ['GOOGLE_VERTEX_PROJECT', 'GOOGLE_APPLICATION_CREDENTIALS'],
    npm: '@ai-sdk/google-vertex/anthropic',
    models: { 'claude-sonnet-5-5@default': {} },
  },
  'amazon-bedrock': {
    env: ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY', 'AWS_REGION'],
    npm: '@ai-sdk/amazon-bedrock',
    models: { 'us.anthropic.claude-sonnet-4-6': {} },
  },
  opencode: {
    env: ['OPENCODE_API_KEY'],
    npm: '@ai-sdk/openai-compatible',
    api: 'http://zen.invalid/v1',
    models: {
      free: { cost: {} },
      claude: { npm: '@ai-sdk/anthropic', api: 'http://zen.invalid/anthropic/v1' },
    },
  },
  openrouter: { env: ['OPENROUTER_API_KEY'], npm: '@openrouter/ai-sdk-provider', models: {} },
  xai: { env: ['XAI_API_KEY'], npm: '@ai-sdk/xai', models: {} },
  vercel: {
    env: ['AI_GATEWAY_API_KEY'],
    npm: '@ai-sdk/gateway',
    models: {
      'anthropic/claude-sonnet-4.5': {},
      'openai/gpt-5': {},
      'google/gemini-2.5-pro': {},
      'spacexai/grok-4': {},
    },
  },
};
