// Checks what users give, and turns it into the policy and the rules that the proxy takes.
import * as v from 'valibot';
import { LocalSandboxError } from '../sandbox-error.ts';
import { destinationOf, LOCALHOST, parseHttpUrl, schemeOf } from './destination.ts';
import { isRange, parseHostPattern, type HostPattern } from './host-pattern.ts';
import { isForwardable, PROXY_PORT } from './layout.ts';
import type { Policy } from './policy.ts';
import type { Rule } from './rules.ts';

/** A `network` that gives the sandbox a network of its own, with the proxy as its way out. */
export type ProxiedNetwork = 'public' | { allow: readonly string[] };
export type NetworkSetting = boolean | ProxiedNetwork;

const DEFAULT_REGISTRY = 'https://registry.npmjs.org';

function refuse(message: string): never {
  throw new LocalSandboxError({ code: 'invalid-argument', message });
}

/** The message names the place and what belongs there, but not the value, which may be a secret. */
function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown, name: string): T {
  const result = v.safeParse(schema, input, {
    abortEarly: true,
    message: ({ expected }) => (expected === 'never' ? 'is not known' : `must be ${expected}`),
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  return refuse(`\`${[name, v.getDotPath(issue)].filter(Boolean).join('.')}\` ${issue.message}.`);
}

const NetworkSchema = v.union(
  [v.boolean(), v.literal('public'), v.strictObject({ allow: v.array(v.string()) })],
  "must be 'public', true, false or { allow: ['example.com'] }",
);

export function parseNetworkSetting(network: unknown): NetworkSetting {
  const setting = parse(NetworkSchema, network, 'network');
  if (typeof setting === 'object') allowListPolicy(setting.allow);
  return setting;
}

export function isProxied(network: NetworkSetting): network is ProxiedNetwork {
  return typeof network !== 'boolean';
}

/** `'public'` includes the npm registry, since a harness may have to install itself in a running sandbox. */
export function policyOfSetting(network: ProxiedNetwork, registry = DEFAULT_REGISTRY): Policy {
  if (network !== 'public') return allowListPolicy(network.allow);
  const url = parseHttpUrl(registry);
  return { ...allowListPolicy(['*']), registry: url && destinationOf(url) };
}

function allowListPolicy(entries: readonly string[]): Extract<Policy, { mode: 'custom' }> {
  return {
    mode: 'custom',
    hosts: entries.filter(entry => !isRange(entry)).map(parseAllowedHost),
    ranges: entries.filter(isRange),
    deniedRanges: [],
  };
}

function parseAllowedHost(entry: string): HostPattern {
  const pattern =
    parseHostPattern(entry) ??
    refuse(
      `Cannot allow ${JSON.stringify(entry)}. Write a host with no scheme or path, as in 'example.com', '*.example.com', 'localhost:5432' or '10.0.0.0/8'.`,
    );
  assertForwardable(pattern, `Cannot allow ${JSON.stringify(entry)}`, "'localhost:5432'");
  return pattern;
}

function assertForwardable({ host, port }: HostPattern, problem: string, example: string): void {
  if (host !== LOCALHOST) return;
  if (port === undefined)
    refuse(`${problem}: the host's loopback is opened one port at a time. Write ${example}.`);
  if (!isForwardable(port)) {
    refuse(
      `${problem}: a port below 1024 cannot be forwarded into the sandbox, nor can ${PROXY_PORT}. Move the service to another port, or set \`network: true\`.`,
    );
  }
}

const RangesSchema = v.optional(
  v.array(v.pipe(v.string(), v.check(isRange, "must be a range such as '10.0.0.0/8'"))),
  [],
);
const PolicySchema = v.variant('mode', [
  v.strictObject({ mode: v.literal('allow-all') }),
  v.strictObject({ mode: v.literal('deny-all') }),
  v.strictObject({
    mode: v.literal('custom'),
    allowedHosts: v.optional(v.array(v.string()), []),
    allowedCIDRs: RangesSchema,
    deniedCIDRs: RangesSchema,
  }),
]);

export function parsePolicy(input: unknown): Policy {
  const policy = parse(PolicySchema, input, 'policy');
  if (policy.mode !== 'custom') return policy;
  return {
    ...allowListPolicy([...policy.allowedHosts, ...policy.allowedCIDRs]),
    deniedRanges: policy.deniedCIDRs,
  };
}

function isRegex(source: string): boolean {
  try {
    return new RegExp(source) instanceof RegExp;
  } catch {
    return false;
  }
}

const MatcherSchema = v.optional(
  v.pipe(
    v.union(
      [
        v.strictObject({ exact: v.string() }),
        v.strictObject({ startsWith: v.string() }),
        v.strictObject({ regex: v.string() }),
      ],
      'must be one of { exact }, { startsWith } and { regex }',
    ),
    v.check(
      matcher => !('regex' in matcher) || isRegex(matcher.regex),
      'must be a regular expression',
    ),
  ),
);
const PairsSchema = v.optional(
  v.array(v.strictObject({ key: MatcherSchema, value: MatcherSchema })),
);
const HeadersSchema = v.record(
  v.pipe(v.string(), v.regex(/^[\w!#$%&'*+.^`|~-]+$/, 'is not the name of a header')),
  v.pipe(
    v.string(),
    // A token that was read from a file ends in a line break. `fetch` drops it too.
    v.trim(),
    v.regex(/^[\t -~\u0080-\u00FF]*$/, 'holds a character that a header cannot carry'),
  ),
);
const TransformationsSchema = v.array(
  v.strictObject({
    match: v.strictObject({
      host: v.string(),
      path: MatcherSchema,
      method: v.optional(v.array(v.pipe(v.string(), v.toUpperCase()))),
      queryString: PairsSchema,
      headers: PairsSchema,
    }),
    transform: v.strictObject({ headers: HeadersSchema }),
  }),
);

export function parseTransformations(input: unknown): Rule[] {
  return parse(TransformationsSchema, input, 'transformations').map(({ match, transform }) => ({
    match: { ...match, ...parseRuleHost(match.host) },
    headers: transform.headers,
  }));
}

/** A bare host means HTTPS, so that the sandbox cannot have a secret sent in the clear. */
function parseRuleHost(text: string): Pick<Rule['match'], 'scheme' | 'host'> {
  // What precedes an `@` is a password.
  const problem = `Cannot transform requests to ${JSON.stringify(text.replace(/[^/]*@/, ''))}`;
  const url = parseHttpUrl(text);
  const isOrigin = url !== undefined && url.href === `${url.origin}/`;
  const host = isOrigin ? destinationOf(url) : parseHostPattern(text);
  if (host === undefined || host.host === '*') {
    refuse(
      `${problem}. \`match.host\` takes a host such as 'api.github.com' or '*.example.com', or an origin such as 'http://localhost:11434'.`,
    );
  }
  assertForwardable(host, problem, "`match.host` as an origin, such as 'http://localhost:11434'");
  return { scheme: isOrigin ? schemeOf(url) : 'https', host };
}
