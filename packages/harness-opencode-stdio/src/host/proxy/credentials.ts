import { createHash } from 'node:crypto';
import type { HarnessV1RequestTransformation } from '@ai-sdk/harness';
import {
  applyCredentialForwarding,
  createCredentialRequestTransformation,
  warnCredentialBrokeringUnavailable,
} from '@ai-sdk/harness/utils';
import { authHeader, isSecretVariable } from '../../opencode-stdio-auth.ts';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import type { ProviderAccess, TurnSetup } from '../../protocol/turn-setup.ts';
import { PROVIDERS } from '../routing/catalogue.ts';
import type { Route } from '../routing/route.ts';
import { chooseTransport, hasKnownAddress } from '../routing/transport.ts';
import type { Sandbox } from '../transport/sandbox.ts';
import { isFirstWarning } from './first-warning.ts';
import { grantNotify, type NotifyAccess } from './notify-access.ts';

type Rule = Parameters<typeof createCredentialRequestTransformation>[0];

interface BrokeringSandbox {
  addRequestTransformations?: (rules: HarnessV1RequestTransformation[]) => PromiseLike<unknown>;
  /**
   * Set by a bubblewrap sandbox that has a proxy. That proxy differs from a hosted service in three ways:
   * a rule names a scheme and a port, a private address is reached only through a rule, and the rules are
   * lost when the proxy restarts.
   */
  acceptsOriginTransformations?: boolean;
}

export interface CredentialsOptions {
  settings: Settings;
  sandbox: Sandbox & BrokeringSandbox;
  sessionId: string;
  /** The lifecycle state. `brokered` lists the addresses that have had a rule, and is updated in place. */
  state: { brokered?: string[] | undefined; knownTurn?: string | undefined };
}

/** The header of a rule that holds no key and changes nothing. */
const NO_OP_HEADER = { 'x-opencode-stdio': 'unused' };

/**
 * Decides what the sandbox gets of each route's credentials: nothing, the real ones, or a placeholder
 * that the sandbox's network swaps for the key on the way out, which is called brokering.
 */
export class Credentials {
  readonly notify: NotifyAccess | undefined;
  readonly #options: CredentialsOptions;
  #lastRules = '[]';

  constructor(options: CredentialsOptions) {
    const { settings, sandbox, sessionId } = (this.#options = options);
    if (!settings.notify) return;
    const { url, headers } = settings.notify;
    const needsRule = sandbox.acceptsOriginTransformations || Object.keys(headers).length > 0;
    if (sandbox.addRequestTransformations && needsRule && !isInReach(url, sandbox)) {
      throw new OpenCodeStdioSettingsError({
        message: sandbox.acceptsOriginTransformations
          ? '`notify.url` has a loopback port below 1024, which cannot be forwarded into the sandbox. Use a higher port.'
          : '`notify.url` must be a public https:// address, since this sandbox can add `notify.headers` to no other.',
      });
    }
    const mark = sandbox.addRequestTransformations && this.#placeholder('/notify');
    this.notify = grantNotify(settings.notify, { sessionId, mark });
  }

  async grant(routes: Route[]): Promise<Pick<TurnSetup, 'modelTransport' | 'providers'>> {
    const { settings, sandbox } = this.#options;
    const canBroker =
      !!sandbox.addRequestTransformations &&
      routes.every(({ endpoints }) =>
        endpoints.every(({ baseUrl }) => isInReach(baseUrl, sandbox)),
      );
    const modelTransport = chooseTransport(routes, settings, canBroker);
    if (modelTransport !== 'host')
      return { modelTransport, providers: await this.#grantToSandbox(routes) };
    if (this.notify) await this.#register([]);
    return { modelTransport, providers: routes.map(describeRoute) };
  }

  /** Registers the last turn's rules again. A bubblewrap proxy loses them if it restarts, and a turn may be waiting. */
  async restore(lastRoutes: Route[]): Promise<void> {
    const { sandbox, state, settings } = this.#options;
    if (!sandbox.acceptsOriginTransformations) return;
    if (settings.modelTransport === 'host') return this.notify && this.#register([]);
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
    const credentialEnvironmentVariables = Object.keys(real).filter(
      name => isSecretVariable(name) || name === key?.variable,
    );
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
    const notifyRule = this.notify?.rule;
    const rules = all
      .concat(notifyRule ?? [])
      .filter(rule => hasProxy || Object.keys(rule.transformHeaders).length > 0);
    const signature = JSON.stringify(rules);
    if (!hasProxy && (rules.length === 0 || signature === this.#lastRules)) return;

    // These go into the lifecycle state, and the path of a webhook may be its secret.
    const urls = rules.map(rule =>
      rule === notifyRule ? new URL(rule.matchUrl).origin : rule.matchUrl,
    );
    const unused = (state.brokered ?? []).filter(url => !urls.includes(url));
    // A resumed Vercel sandbox takes no rules unless they cover each host that already has one.
    const noOpRules = (hasProxy ? [] : unused).map(url => ({
      matchUrl: url,
      matchHeaders: NO_OP_HEADER,
      transformHeaders: NO_OP_HEADER,
    }));
    if (urls.length > 0) state.brokered = [...new Set([...urls, ...unused])];
    await sandbox.addRequestTransformations?.(
      [...rules, ...noOpRules].map(rule => {
        const { match, transform } = createCredentialRequestTransformation(rule);
        const host = hasProxy ? new URL(rule.matchUrl).origin : match.host;
        return { match: { ...match, host }, transform };
      }),
    );
    this.#lastRules = signature;
  }

  /**
   * The placeholder has the framework's format, but is derived and not random, so every host of the session
   * gets the same one, with or without stored state. A new key thus replaces the old key's rule, and a
   * request that is under way still matches.
   */
  #placeholder(providerId: string): string {
    const digest = createHash('sha256').update(`${this.#options.sessionId}/${providerId}`);
    return `aisdkhc_${digest.digest('base64url')}`;
  }
}

/**
 * Whether the sandbox can add a key to requests for this address. A hosted service changes only HTTPS
 * requests, and cannot reach the host's loopback. A bubblewrap proxy forwards a loopback port by listening
 * on the same port inside, which it may not do below 1024.
 */
function isInReach(baseUrl: string | undefined, sandbox: BrokeringSandbox): boolean {
  const url = URL.parse(baseUrl ?? '');
  if (!url) return true;
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1])$/.test(url.hostname);
  return sandbox.acceptsOriginTransformations
    ? !isLoopback || Number(url.port) >= 1024
    : !isLoopback && url.protocol === 'https:';
}

function describeRoute({ id, config, listPrices, wireIds, hostModels }: Route): ProviderAccess {
  const aliases = hostModels && Object.keys(hostModels);
  const catalogued = PROVIDERS.has(id);
  return { id, config, listPrices, wireIds, hostModels: aliases, catalogued, env: {}, headers: {} };
}
