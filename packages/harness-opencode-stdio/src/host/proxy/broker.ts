import { createHash } from 'node:crypto';
import type { HarnessV1RequestTransformation } from '@ai-sdk/harness';
import { createCredentialRequestTransformation } from '@ai-sdk/harness/utils';
import { authHeader } from '../../opencode-stdio-auth.ts';
import type { Sandbox } from '../transport/sandbox.ts';
import { isFixedUrl } from '../routing/base-url.ts';
import type { Route } from '../routing/routing.ts';

type Forward = (environment: Record<string, string>) => Promise<Record<string, string>>;

/** Has the sandbox swap a placeholder for each key on the way out, where it can. */
export class Broker {
  /** Every address that has had a rule in this session. It is kept in the lifecycle state. */
  readonly urls: Set<string>;
  readonly #sandbox: Sandbox;
  readonly #conversation: string;
  #lastRules: string | undefined;

  constructor(options: { sandbox: Sandbox; conversation: string; urls: string[] | undefined }) {
    this.#sandbox = options.sandbox;
    this.#conversation = options.conversation;
    this.urls = new Set(options.urls);
  }

  /** Gives the placeholder of each route that has one, by the route's id. */
  async register(routes: Route[], forward: Forward): Promise<Map<string, string>> {
    const sandbox = this.#sandbox;
    const placeholders = new Map<string, string>();
    if (!('addRequestTransformations' in sandbox) || !sandbox.addRequestTransformations) {
      return placeholders;
    }

    const rules: HarnessV1RequestTransformation[] = [];
    for (const { id, key, baseUrl } of routes) {
      if (!key || !isFixedUrl(baseUrl)) continue;
      const derived = this.#derive(id + baseUrl);
      const { [key.variable]: placeholder = derived } = await forward({ [key.variable]: derived });
      placeholders.set(id, placeholder);
      this.urls.add(baseUrl);
      rules.push(
        createCredentialRequestTransformation({
          matchUrl: baseUrl,
          matchHeaders: authHeader(key, placeholder),
          transformHeaders: authHeader(key, key.value),
        }),
      );
    }
    const signature = JSON.stringify(rules);
    if (rules.length === 0 || signature === this.#lastRules) return placeholders;

    // A resumed Vercel sandbox takes no rules unless they cover each host that already has one.
    const unused = [...this.urls].filter(url => !routes.some(({ baseUrl }) => baseUrl === url));
    await sandbox.addRequestTransformations([...rules, ...unused.map(idleRule)]);
    this.#lastRules = signature;
    return placeholders;
  }

  /** In the framework's format, but the same at every resume, so that a new key replaces its rule. */
  #derive(target: string): string {
    const digest = createHash('sha256').update(this.#conversation + target);
    return `aisdkhc_${digest.digest('base64url')}`;
  }
}

/** A rule that holds no key and changes nothing. */
function idleRule(matchUrl: string): HarnessV1RequestTransformation {
  const headers = { 'x-opencode-stdio': 'unused' };
  return createCredentialRequestTransformation({
    matchUrl,
    matchHeaders: headers,
    transformHeaders: headers,
  });
}
