import { createHash } from 'node:crypto';
import {
  applyCredentialForwarding,
  createCredentialRequestTransformation,
  warnCredentialBrokeringUnavailable,
} from '@ai-sdk/harness/utils';
import { authHeader, isSecretVariable } from '../../opencode-stdio-auth.ts';
import { unsupported } from '../../opencode-stdio-errors.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import type { ProviderAccess } from '../../protocol/turn-setup.ts';
import { isFixedUrl } from '../routing/base-url.ts';
import { PROVIDERS } from '../routing/catalogue.ts';
import type { Route } from '../routing/route.ts';
import type { Sandbox } from '../transport/sandbox.ts';

type Rule = Parameters<typeof createCredentialRequestTransformation>[0];

export interface CredentialsOptions {
  settings: Settings;
  sandbox: Sandbox;
  /** The lifecycle state. `brokered` is updated in place, since a later host needs it. */
  state: { conversation: string; brokered?: string[] | undefined };
}

/** The header of a rule that holds no key and changes nothing. */
const UNUSED = { 'x-opencode-stdio': 'unused' };

/**
 * Decides what the sandbox gets of each route's credentials: nothing, the real ones, or a placeholder
 * that the sandbox's network swaps for the key on the way out, which is called brokering.
 */
export class Credentials {
  readonly #options: CredentialsOptions;
  readonly #warned = new Set<string>();
  #lastRules = '[]';

  constructor(options: CredentialsOptions) {
    this.#options = options;
  }

  async grant(routes: Route[]): Promise<ProviderAccess[]> {
    const { settings, sandbox } = this.#options;
    if (settings.modelTransport === 'host') return routes.map(grantNothing);
    const canBroker = 'addRequestTransformations' in sandbox && !!sandbox.addRequestTransformations;
    const rules: Rule[] = [];
    const granted: ProviderAccess[] = [];
    for (const route of routes) {
      const { id, key, baseUrl, env, headers } = route;
      const isBrokered = canBroker && key && isFixedUrl(baseUrl);
      const real = { ...env, ...(key && { [key.variable]: key.value }) };
      const placeholder = isBrokered && { [key.variable]: this.#placeholderFor(id + baseUrl) };
      const forwarded = await this.#forward({ ...real, ...placeholder });
      const sent = key && forwarded[key.variable];
      this.#warnOnce(id, real, forwarded);
      if (isBrokered && sent) {
        const [matchHeaders, transformHeaders] = [
          authHeader(key, sent),
          authHeader(key, key.value),
        ];
        rules.push({ matchUrl: baseUrl, matchHeaders, transformHeaders });
      }
      granted.push({
        ...describeRoute(route),
        key: sent,
        bearer: key?.header === 'authorization',
        env: Object.fromEntries(Object.entries(forwarded).filter(([name]) => name in env)),
        headers,
      });
    }
    await this.#register(rules);
    return granted;
  }

  async #register(rules: Rule[]): Promise<void> {
    const { sandbox, state } = this.#options;
    const signature = JSON.stringify(rules);
    if (rules.length === 0 || signature === this.#lastRules) return;
    // A resumed Vercel sandbox takes no rules unless they cover each host that already has one.
    const urls = rules.map(({ matchUrl }) => matchUrl);
    const unused = (state.brokered ?? []).filter(url => !urls.includes(url));
    const idle = unused.map(url => ({
      matchUrl: url,
      matchHeaders: UNUSED,
      transformHeaders: UNUSED,
    }));
    state.brokered = [...new Set([...urls, ...unused])];
    if ('addRequestTransformations' in sandbox)
      await sandbox.addRequestTransformations?.(
        [...rules, ...idle].map(createCredentialRequestTransformation),
      );
    this.#lastRules = signature;
  }

  /** It has the framework's format, but is the same at every resume, so a new key replaces its rule. */
  #placeholderFor(target: string): string {
    const digest = createHash('sha256').update(this.#options.state.conversation + target);
    return `aisdkhc_${digest.digest('base64url')}`;
  }

  #forward(environment: Record<string, string>): Promise<Record<string, string>> {
    return applyCredentialForwarding({
      environment,
      credentialEnvironmentVariables: Object.keys(environment).filter(isSecretVariable),
      credentialForwarding: this.#options.settings.credentialForwarding,
    });
  }

  #warnOnce(
    id: string,
    environment: Record<string, string>,
    forwardedEnvironment: Record<string, string>,
  ): void {
    if (this.#warned.has(id)) return;
    this.#warned.add(id);
    const credentialEnvironmentVariables = Object.keys(environment).filter(isSecretVariable);
    warnCredentialBrokeringUnavailable({
      environment,
      forwardedEnvironment,
      credentialEnvironmentVariables,
    });
  }
}

function describeRoute({ id, config, wireIds, hostModels }: Route): ProviderAccess {
  const aliases = hostModels && Object.keys(hostModels);
  const catalogued = PROVIDERS.has(id);
  return { id, config, wireIds, hostModels: aliases, catalogued, env: {}, headers: {} };
}

function grantNothing(route: Route): ProviderAccess {
  const { id, baseUrl, env, hostModels } = route;
  if (Object.keys(env).length > 0) {
    throw unsupported(
      `The provider ${id} needs its credentials inside OpenCode, so it cannot be used with ` +
        "`modelTransport: 'host'`. Pass the provider's model as `languageModel` instead.",
    );
  }
  if (hostModels || isFixedUrl(baseUrl)) return describeRoute(route);
  throw unsupported(
    `With \`modelTransport: 'host'\` the host must know where ${id} is. ` +
      `Set \`openCodeConfig.provider.${id}.options.baseURL\`.`,
  );
}
