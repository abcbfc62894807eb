// A rule is one of the framework's request transformations, with its host parsed.
import { destinationOf, schemeOf, type Destination, type Scheme } from './destination.ts';
import { matchesHost, type HostPattern } from './host-pattern.ts';

type Matcher = { exact: string } | { startsWith: string } | { regex: string };
type PairMatcher = { key?: Matcher; value?: Matcher };

export type Rule = {
  match: {
    scheme: Scheme;
    host: HostPattern;
    path?: Matcher;
    method?: string[];
    queryString?: PairMatcher[];
    headers?: PairMatcher[];
  };
  headers: Record<string, string>;
};

export type RuledRequest = { url: URL; method: string; headers: [string, string][] };

/** A new rule takes the place of one with the same `match`, which is how a secret is rotated. */
export function addRules(rules: readonly Rule[], added: readonly Rule[]): Rule[] {
  const byMatch = new Map<string, Rule>();
  for (const rule of [...rules, ...added]) {
    const key = JSON.stringify(rule.match);
    byMatch.delete(key);
    byMatch.set(key, rule);
  }
  return [...byMatch.values()];
}

export function hasRuleFor(rules: readonly Rule[], destination: Destination): boolean {
  return rules.some(({ match }) => matchesHost(match.host, destination));
}

/** The rules that `request` matches, oldest first. */
export function findRules(rules: readonly Rule[], { url, method, headers }: RuledRequest): Rule[] {
  // TRACE echoes the request. An encoded `../` leaves a rule's path on a server that decodes it.
  if (method === 'TRACE' || /(\/|%2f|%5c)(\.|%2e){2}(\/|%2f|%5c|;|$)/i.test(url.pathname))
    return [];
  return rules.filter(
    ({ match }) =>
      match.scheme === schemeOf(url) &&
      matchesHost(match.host, destinationOf(url)) &&
      matches(match.path, url.pathname) &&
      (match.method?.includes(method) ?? true) &&
      matchesPairs(match.queryString, [...url.searchParams]) &&
      matchesPairs(match.headers, headers, { ignoreKeyCase: true }),
  );
}

function matchesPairs(
  matchers: PairMatcher[] | undefined,
  pairs: [string, string][],
  { ignoreKeyCase = false } = {},
): boolean {
  return (matchers ?? []).every(matcher =>
    pairs.some(
      ([key, value]) => matches(matcher.key, key, ignoreKeyCase) && matches(matcher.value, value),
    ),
  );
}

function matches(matcher: Matcher | undefined, text: string, ignoreCase = false): boolean {
  if (matcher === undefined) return true;
  if ('regex' in matcher) return new RegExp(matcher.regex, ignoreCase ? 'i' : '').test(text);
  const fold = (value: string): string => (ignoreCase ? value.toLowerCase() : value);
  return 'exact' in matcher
    ? fold(text) === fold(matcher.exact)
    : fold(text).startsWith(fold(matcher.startsWith));
}
