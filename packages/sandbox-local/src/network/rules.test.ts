import { createCredentialRequestTransformation } from '@ai-sdk/harness/utils';
import { expect, it } from 'vitest';
import { addRules, findRules } from './rules.ts';
import { parseTransformations } from './settings.ts';

const ruleWith = (match, headers = {}) =>
  parseTransformations([{ match: { host: 'a.test', ...match }, transform: { headers } }]);

function isMatched(rules, url, { method = 'GET', headers = {} } = {}) {
  return (
    findRules(rules, { url: new URL(url), method, headers: Object.entries(headers) }).length > 0
  );
}

it.each([
  [{}, 'https://A.test:8443/', true],
  [{}, 'http://a.test/', false],
  [{}, 'http://a.test:443/', false],
  [{}, 'https://b.a.test/', false],
  [{ host: '*.a.test' }, 'https://b.a.test/', true],
  [{ host: 'https://a.test' }, 'https://a.test:8443/', false],
  [{ host: 'http://127.0.0.1:8081' }, 'http://localhost:8081/', true],
  [{ host: 'http://127.0.0.1:8081' }, 'http://localhost:8082/', false],
  [{ path: { exact: '/v1' } }, 'https://a.test/v1?a', true],
  [{ path: { exact: '/v1' } }, 'https://a.test/v1/a', false],
  [{ path: { regex: '^/v\\d/' } }, 'https://a.test/v2/a', true],
  [{ path: { startsWith: '/v1' } }, 'https://a.test/v1/@scope%2fname', true],
  [{ path: { startsWith: '/v1' } }, 'https://a.test/v1/%2e%2e/admin', false],
  [{ path: { startsWith: '/v1' } }, 'https://a.test/v1/..%2Fadmin', false],
  [{ method: ['get'] }, 'https://a.test/', true],
  [{ method: ['POST'] }, 'https://a.test/', false],
  [
    { queryString: [{ key: { exact: 'a' }, value: { exact: 'b c' } }] },
    'https://a.test/?a=b+c',
    true,
  ],
  [
    { queryString: [{ key: { exact: 'a' }, value: { exact: 'b' } }] },
    'https://a.test/?a=c&d=b',
    false,
  ],
])('matches %j against %s: %s', (match, url, expected) => {
  expect(isMatched(ruleWith(match), url)).toBe(expected);
});

it('matches the framework’s rule by its placeholder, whatever the case of the header’s name', () => {
  const rules = parseTransformations([
    createCredentialRequestTransformation({
      matchUrl: 'https://a.test/v1/',
      matchHeaders: { Authorization: 'placeholder' },
      transformHeaders: { Authorization: 'secret' },
    }),
  ]);
  const url = 'https://a.test/v1/chat';
  expect(isMatched(rules, url, { headers: { authorization: 'placeholder' } })).toBe(true);
  expect(isMatched(rules, url, { headers: { authorization: 'PLACEHOLDER' } })).toBe(false);
});

it('replaces a rule with the same match, in whatever order its fields were written', () => {
  const [path, method] = [{ exact: '/' }, ['GET']];
  const rules = addRules(
    [...ruleWith({ path, method }, { key: 'old' }), ...ruleWith({}, { key: 'other' })],
    ruleWith({ method, path }, { key: 'new' }),
  );
  expect(rules.map(rule => rule.headers.key)).toEqual(['other', 'new']);
});
