import { createHmac } from 'node:crypto';
import {
  applyCredentialForwarding,
  createCredentialRequestTransformation,
  warnCredentialBrokeringUnavailable,
} from '@ai-sdk/harness/utils';
import type { Route } from './routing.ts';
import { unsupported } from '../../opencode-stdio-errors.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import type { ProviderAccess } from '../../protocol/turn-setup.ts';
import { isSecretVariable, type Key } from '../../opencode-stdio-auth.ts';
import { PROVIDERS } from './providers.ts';
import type { Sandbox } from '../transport/sandbox.ts';

export function authHeader({ header }: Key, value: string): Record<string, string> {
  return { [header]: header === 'authorization' ? `Bearer ${value}` : value };
}

/** Decides what the sandbox gets of a route's credentials: nothing, a placeholder, or the real ones. */
export class Credentials {
  readonly #settings: Settings;
  readonly #sandbox: Sandbox;
  readonly #conversation: string;
  readonly #brokered = new Set<string>();
  readonly #warned = new Set<string>();

  constructor(options: { settings: Settings; sandbox: Sandbox; conversation: string }) {
    this.#settings = options.settings;
    this.#sandbox = options.sandbox;
    this.#conversation = options.conversation;
  }

  async grant(route: Route): Promise<ProviderAccess> {
    const { id, config, key, headers } = route;
    const access = { id, config, catalogued: PROVIDERS.has(id) };
    if (this.#settings.modelTransport === 'host') {
      assertHostCanServe(route);
      return { ...access, env: {}, headers: {} };
    }

    const placeholder = await this.#broker(route);
    const real = { ...route.env, ...(key && !placeholder && { [key.variable]: key.value }) };
    const forwarded = await this.#forward(real);
    if (!this.#warned.has(id)) {
      this.#warned.add(id);
      warnCredentialBrokeringUnavailable({
        environment: real,
        forwardedEnvironment: forwarded,
        credentialEnvironmentVariables: secretNames(real),
      });
    }
    return {
      ...access,
      key: placeholder ?? (key && forwarded[key.variable]),
      bearer: key?.header === 'authorization',
      env: Object.fromEntries(Object.entries(forwarded).filter(([name]) => name in route.env)),
      headers,
    };
  }

  #forward(environment: Record<string, string>): Promise<Record<string, string>> {
    return applyCredentialForwarding({
      environment,
      credentialEnvironmentVariables: secretNames(environment),
      credentialForwarding: this.#settings.credentialForwarding,
    });
  }

  /** Has the sandbox swap a placeholder for the key on the way out, where it can. */
  async #broker({ key, baseUrl }: Route): Promise<string | undefined> {
    const sandbox = this.#sandbox;
    if (!key || !isFixedUrl(baseUrl)) return undefined;
    if (!('addRequestTransformations' in sandbox) || !sandbox.addRequestTransformations) {
      return undefined;
    }
    // In the framework's format, but derived: a random one would add a new rule at every resume.
    const digest = createHmac('sha256', key.value).update(this.#conversation + baseUrl);
    const derived = `aisdkhc_${digest.digest('base64url')}`;
    const { [key.variable]: placeholder = derived } = await this.#forward({
      [key.variable]: derived,
    });
    if (this.#brokered.has(derived + placeholder)) return placeholder;

    await sandbox.addRequestTransformations([
      createCredentialRequestTransformation({
        matchUrl: baseUrl,
        matchHeaders: authHeader(key, placeholder),
        transformHeaders: authHeader(key, key.value),
      }),
    ]);
    this.#brokered.add(derived + placeholder);
    return placeholder;
  }
}

function secretNames(environment: Record<string, string>): string[] {
  return Object.keys(environment).filter(isSecretVariable);
}

/** The catalogue has addresses with `${VARIABLE}` in them, which only OpenCode fills in. */
function isFixedUrl(url: string | undefined): url is string {
  return url !== undefined && !url.includes('${');
}

function assertHostCanServe({ id, baseUrl, env }: Route): void {
  if (Object.keys(env).length > 0) {
    throw unsupported(
      `The provider ${id} needs its credentials inside OpenCode, so it cannot be used with ` +
        "`modelTransport: 'host'`. Use the default transport, or reach the model through the AI Gateway.",
    );
  }
  if (!isFixedUrl(baseUrl)) {
    throw unsupported(
      `With \`modelTransport: 'host'\` the host must know where ${id} is. ` +
        `Set \`openCodeConfig.provider.${id}.options.baseURL\`.`,
    );
  }
}
