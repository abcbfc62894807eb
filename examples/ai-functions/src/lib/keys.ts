export const KEY_ADVICE = 'set ANTHROPIC_API_KEY, OPENAI_API_KEY or AI_GATEWAY_API_KEY';

const GATEWAY_KEYS = ['AI_GATEWAY_API_KEY', 'VERCEL_OIDC_TOKEN'];
const PROVIDER_KEYS = ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'OPENAI_API_KEY'];

const isSet = (name: string): boolean => Boolean(process.env[name]);

export function hasKey(): boolean {
  return [...GATEWAY_KEYS, ...PROVIDER_KEYS].some(isSet);
}
