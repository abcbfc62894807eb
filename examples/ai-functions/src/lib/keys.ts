export const KEY_ADVICE = 'set ANTHROPIC_API_KEY, OPENAI_API_KEY or AI_GATEWAY_API_KEY';

const GATEWAY_KEYS = ['AI_GATEWAY_API_KEY', 'VERCEL_OIDC_TOKEN'];
const PROVIDER_KEYS = ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'OPENAI_API_KEY'];

/** Providers with one key and a fixed address. Others may need their credentials inside OpenCode. */
const SERVED_BY_HOST = /^(anthropic|openai|google|openrouter)\/|^[^/]*$/;

/** These sign their own requests, whatever other keys are set. */
const CLOUDS = /^(amazon-bedrock|google-vertex|azure)/;

const isSet = (name: string): boolean => Boolean(process.env[name]);

export function hasKey(): boolean {
  return [...GATEWAY_KEYS, ...PROVIDER_KEYS].some(isSet);
}

/** Keeps the key out of the sandbox wherever the provider allows it. */
export function chooseModelTransport(model: string | undefined): 'host' | 'sandbox' {
  return SERVED_BY_HOST.test(model ?? '') || (GATEWAY_KEYS.some(isSet) && !CLOUDS.test(model ?? ''))
    ? 'host'
    : 'sandbox';
}
