export const KEY_ADVICE = 'set ANTHROPIC_API_KEY, OPENAI_API_KEY or AI_GATEWAY_API_KEY';

const KEYS = [
  'AI_GATEWAY_API_KEY',
  'VERCEL_OIDC_TOKEN',
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'OPENAI_API_KEY',
];

export function hasKey(): boolean {
  return KEYS.some(name => process.env[name]);
}
