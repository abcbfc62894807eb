import {
  applyCredentialForwarding,
  warnCredentialBrokeringUnavailable,
} from '@ai-sdk/harness/utils';
import type { Route } from '../routing/routing.ts';
import { unsupported } from '../../opencode-stdio-errors.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import type { ProviderAccess } from '../../protocol/turn-setup.ts';
import { isSecretVariable } from '../../opencode-stdio-auth.ts';
import { PROVIDERS } from '../routing/providers.ts';
import { isFixedUrl } from '../routing/base-url.ts';
import type { Broker } from './broker.ts';

/** Decides what the sandbox gets of a route's credentials: nothing, a placeholder, or the real ones. */
export class Credentials {
  readonly #settings: Settings;
  readonly #broker: Broker;
  readonly #warned = new Set<string>();

  constructor({ settings, broker }: { settings: Settings; broker: Broker }) {
    this.#settings = settings;
    this.#broker = broker;
  }

  async grant(routes: Route[]): Promise<ProviderAccess[]> {
    if (this.#settings.modelTransport === 'host') return routes.map(grantNothing);
    const placeholders = await this.#broker.register(routes, real => this.#forward(real));
    return Promise.all(routes.map(route => this.#grant(route, placeholders.get(route.id))));
  }

  async #grant(route: Route, placeholder: string | undefined): Promise<ProviderAccess> {
    const { id, key, headers } = route;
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
      ...describeRoute(route),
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
}

function describeRoute({
  id,
  config,
  wireIds,
  hostModels,
}: Route): Omit<ProviderAccess, 'env' | 'headers'> {
  return { id, config, wireIds, hostModels, catalogued: PROVIDERS.has(id) };
}

function grantNothing(route: Route): ProviderAccess {
  if (!route.hostModels) assertHostCanServe(route);
  return { ...describeRoute(route), env: {}, headers: {} };
}

function secretNames(environment: Record<string, string>): string[] {
  return Object.keys(environment).filter(isSecretVariable);
}

function assertHostCanServe({ id, baseUrl, env }: Route): void {
  if (Object.keys(env).length > 0) {
    throw unsupported(
      `The provider ${id} needs its credentials inside OpenCode, so it cannot be used with ` +
        "`modelTransport: 'host'`. Pass the provider's model as `languageModel` instead.",
    );
  }
  if (!isFixedUrl(baseUrl)) {
    throw unsupported(
      `With \`modelTransport: 'host'\` the host must know where ${id} is. ` +
        `Set \`openCodeConfig.provider.${id}.options.baseURL\`.`,
    );
  }
}
