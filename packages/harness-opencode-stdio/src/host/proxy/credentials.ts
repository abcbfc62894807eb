import { createHash } from 'node:crypto';
import type { HarnessV1RequestTransformation } from '@ai-sdk/harness';
import {
  applyCredentialForwarding,
  createCredentialRequestTransformation,
  warnCredentialBrokeringUnavailable,
} from '@ai-sdk/harness/utils';
import { authHeader, isSecretVariable } from '../../opencode-stdio-auth.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import type { ProviderAccess, TurnSetup } from '../../protocol/turn-setup.ts';
import { PROVIDERS } from '../routing/catalogue.ts';
import type { Route } from '../routing/route.ts';
import { chooseTransport, hasKnownAddress } from '../routing/transport.ts';
import type { Sandbox } from '../transport/sandbox.ts';
import { isFirstWarning } from './first-warning.ts';

type Rule = Parameters<typeof createCredentialRequestTransformation>[0];

interface BrokeringSandbox {
  addRequestTransformations?: (rules: HarnessV1RequestTransformation[]) => PromiseLike<unknown>;
  /**
   * Set by the proxy of a bubblewrap sandbox. Its rules name a scheme and a port, they are what lets a
   * request reach a private address, and they live only in its memory.
   */
  acceptsOriginTransformations?: boolean;
}

export interface CredentialsOptions {
  settings: Settings;
  sandbox: Sandbox & BrokeringSandbox;
  sessionId: string;
  /** The lifecycle state. `brokered` is updated in place, since a later host needs it. */
  state: { brokered?: string[] | undefined; knownTurn?: string | undefined };
}

/** The header of a rule that holds no key and changes nothing. */
const UNUSED = { 'x-opencode-stdio': 'unused' };

/**
 * Decides what the sandbox gets of each route's credentials: nothing, the real ones, or a placeholder
 * that the sandbox's network swaps for the key on the way out, which is called brokering.
 */
export class Credentials {
  readonly #options: CredentialsOptions;
  #lastRules = '[]';

  constructor(options: CredentialsOptions) {
    this.#options = options;
  }

  async grant(routes: Route[]): Promise<Pick<TurnSetup, 'modelTransport' | 'providers'>> {
    const { settings, sandbox } = this.#options;
    const isOutOfReach =
      sandbox.acceptsOriginTransformations && routes.some(usesPrivilegedLoopback);
    const canBroker = !!sandbox.addRequestTransformations && !isOutOfReach;
    const modelTransport = chooseTransport(routes, settings, canBroker);
    if (modelTransport === 'host') return { modelTransport, providers: routes.map(describeRoute) };
    return { modelTransport, providers: await this.#grantToSandbox(routes) };
  }

  /** Gives a proxy that may have restarted the rules that it had, since a turn may be waiting on them. */
  async restore(lastRoutes: Route[]): Promise<void> {
    const { sandbox, state, settings } = this.#options;
    if (!sandbox.acceptsOriginTransformations || settings.modelTransport === 'host') return;
    const hadRules = ({ endpoints }: Route): boolean =>
      endpoints.every(({ baseUrl = '' }) => state.brokered?.includes(baseUrl));
    await this.#grantToSandbox(lastRoutes.filter(hadRules));
  }

  async #grantToSandbox(routes: Route[]): Promise<ProviderAccess[]> {
    const granted = await Promise.all(routes.map(route => this.#grantRoute(route)));
    await this.#register(granted.flatMap(({ rules }) => rules));
    return granted.map(({ access }) => access);
  }

  async #grantRoute(route: Route): Promise<{ access: ProviderAccess; rules: Rule[] }> {
    const { settings, sandbox } = this.#options;
    const { id, key, endpoints, env, headers } = route;
    const isBrokered = !!sandbox.addRequestTransformations && hasKnownAddress(route);
    const real = { ...env, ...(key && { [key.variable]: key.value }) };
    const credentialEnvironmentVariables = Object.keys(real).filter(isSecretVariable);
    const forwarded = await applyCredentialForwarding({
      environment: { ...real, ...(isBrokered && key && { [key.variable]: this.#placeholder(id) }) },
      credentialEnvironmentVariables,
      credentialForwarding: settings.credentialForwarding,
    });
    const secretsSent = credentialEnvironmentVariables.filter(
      name => !isBrokered || name !== key?.variable,
    );
    // The warning belongs to a session's first turn, since each later attach may be a new process.
    if (
      secretsSent.length > 0 &&
      !this.#options.state.knownTurn &&
      isFirstWarning(settings, 'key')
    ) {
      warnCredentialBrokeringUnavailable({
        environment: real,
        forwardedEnvironment: forwarded,
        credentialEnvironmentVariables,
      });
    }

    const sent = key && forwarded[key.variable];
    const rules = (isBrokered ? endpoints : []).map(({ baseUrl = '', keyHeader }) => ({
      matchUrl: baseUrl,
      matchHeaders: sent ? authHeader(keyHeader, sent) : {},
      // Any of the user's headers may be a secret, so those stay outside too.
      transformHeaders: { ...headers, ...(key && authHeader(keyHeader, key.value)) },
    }));
    const access = {
      ...describeRoute(route),
      key: sent,
      bearer: key?.isBearer,
      env: Object.fromEntries(Object.entries(forwarded).filter(([name]) => name in env)),
      headers: isBrokered ? {} : headers,
    };
    return { access, rules };
  }

  async #register(all: Rule[]): Promise<void> {
    const { sandbox, state } = this.#options;
    const hasProxy = sandbox.acceptsOriginTransformations;
    // A rule that adds no header matters only to the proxy, where it opens the way to a keyless model.
    const rules = all.filter(rule => hasProxy || Object.keys(rule.transformHeaders).length > 0);
    const signature = JSON.stringify(rules);
    if (!hasProxy && (rules.length === 0 || signature === this.#lastRules)) return;

    const urls = rules.map(({ matchUrl }) => matchUrl);
    const unused = (state.brokered ?? []).filter(url => !urls.includes(url));
    // A resumed Vercel sandbox takes no rules unless they cover each host that already has one.
    const idle = (hasProxy ? [] : unused).map(url => ({
      matchUrl: url,
      matchHeaders: UNUSED,
      transformHeaders: UNUSED,
    }));
    if (urls.length > 0) state.brokered = [...new Set([...urls, ...unused])];
    await sandbox.addRequestTransformations?.(
      [...rules, ...idle].map(rule => {
        const { match, transform } = createCredentialRequestTransformation(rule);
        const host = hasProxy ? new URL(rule.matchUrl).origin : match.host;
        return { match: { ...match, host }, transform };
      }),
    );
    this.#lastRules = signature;
  }

  /**
   * It has the framework's format, but every host of the session derives the same one, with or without
   * stored state. So a new key replaces its rule, and a request that is under way still matches.
   */
  #placeholder(providerId: string): string {
    const digest = createHash('sha256').update(`${this.#options.sessionId}/${providerId}`);
    return `aisdkhc_${digest.digest('base64url')}`;
  }
}

/** The proxy forwards a loopback port by listening on it inside, which it may not do below 1024. */
function usesPrivilegedLoopback({ endpoints }: Route): boolean {
  return endpoints.some(({ baseUrl }) => {
    const url = URL.parse(baseUrl ?? '');
    return (
      url && /^(localhost|127(\.\d+){3}|\[::1])$/.test(url.hostname) && Number(url.port) < 1024
    );
  });
}

function describeRoute({ id, config, listPrices, wireIds, hostModels }: Route): ProviderAccess {
  const aliases = hostModels && Object.keys(hostModels);
  const catalogued = PROVIDERS.has(id);
  return { id, config, listPrices, wireIds, hostModels: aliases, catalogued, env: {}, headers: {} };
}
