import { unescape } from 'node:querystring';
import { domainToUnicode } from 'node:url';
import { matchesWildcard } from '../../protocol/wildcard.ts';
import type { Matcher } from './matcher.ts';

/** Compares part by part, so that the `*` of `https://*.example.com` cannot reach into a path. */
export function urlMatcher(text: string): Matcher {
  if (!URL.canParse(text)) return { isCoveredBy: () => false, isCaughtBy: () => 'maybe' };
  const url = new URL(text);
  const scheme = url.protocol.slice(0, -1);
  const name = url.hostname.replace(/\.$/, '');
  const names = [name, domainToUnicode(name)];
  const port = url.port || (scheme === 'https' ? '443' : '80');
  const withPort = names.map(each => `${each}:${port}`);
  const path = url.pathname + url.search;
  const anyFits = (pattern: string, texts: string[]): boolean =>
    texts.some(each => matchesWildcard(pattern, each));

  return {
    isCoveredBy(pattern) {
      const wanted = split(pattern);
      const hosts = url.port ? withPort : [...names, ...withPort];
      return (
        matchesWildcard(wanted.scheme, scheme) &&
        anyFits(wanted.host, hosts) &&
        anyFits(wanted.path, [path, decodeLetters(path)])
      );
    },
    // Another scheme, port, query or spelling usually reaches the same page.
    isCaughtBy(pattern) {
      const wanted = split(pattern);
      const paths = [path, url.pathname].flatMap(each => [
        each,
        unescape(each).replace(/\/+/g, '/'),
      ]);
      const isAnywhere = pattern.startsWith('*') && anyFits(pattern, [url.href]);
      return (
        isAnywhere || (anyFits(wanted.host, [...names, ...withPort]) && anyFits(wanted.path, paths))
      );
    },
  };
}

/** Without a scheme a pattern covers both, and without a path the whole site. */
function split(pattern: string): { scheme: string; host: string; path: string } {
  const [, scheme = '*', host = '', path = '*'] =
    /^(?:([^/]*):\/\/)?([^/]*)(\/.*)?$/s.exec(pattern) ?? [];
  return { scheme: scheme.toLowerCase(), host: host.toLowerCase(), path };
}

/** Decodes only what is outside ASCII, since `%2F` is no `/` to a server. */
function decodeLetters(path: string): string {
  return path.replace(/(%[89a-f][\da-f])+/gi, bytes => unescape(bytes));
}
