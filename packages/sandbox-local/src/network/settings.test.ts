import { expect, it } from 'vitest';
import { parseNetworkSetting, parsePolicy, parseTransformations } from './settings.ts';

it.each([
  ['private', "`network` must be 'public', true, false or"],
  [{ allowed: ['a.test'] }, '`network'],
  [{ allow: 'a.test' }, '`network'],
  [{ allow: ['https://a.test'] }, 'no scheme or path'],
  [{ allow: ['a.test/path'] }, 'no scheme or path'],
  [{ allow: ['a.*.test'] }, 'Cannot allow "a.*.test"'],
  [{ allow: ['*a.test'] }, 'Cannot allow "*a.test"'],
  [{ allow: ['.a.test'] }, "'*.example.com'"],
  [{ allow: ['a.test:70000'] }, 'Cannot allow'],
  [{ allow: ['10.0.0.0/33'] }, 'Cannot allow'],
  [{ allow: [''] }, 'Cannot allow ""'],
  [{ allow: ['localhost'] }, 'one port at a time'],
  [{ allow: ['localhost:61080'] }, 'cannot be forwarded'],
  [{ allow: ['localhost:80'] }, 'cannot be forwarded'],
])('refuses the network %j', (network, message) => {
  expect(() => parseNetworkSetting(network)).toThrow(message);
});

it.each([
  [{ mode: 'allow' }, '`policy.mode` must be'],
  [{ mode: 'custom', allowedHosts: ['*'], deniedCIDRs: ['10.0.0.1'] }, 'must be a range'],
  [{ mode: 'allow-all', deniedCIDRs: ['10.0.0.0/8'] }, '`policy.deniedCIDRs` is not known'],
])('refuses the policy %j', (policy, message) => {
  expect(() => parsePolicy(policy)).toThrow(message);
});

it.each([
  [{ host: '127.0.0.1' }, {}, 'as an origin'],
  [{ host: '*' }, {}, '`match.host` takes'],
  [{ host: 'https://a.test/v1' }, {}, '`match.host` takes'],
  [{ host: 'https://me:hunter2@a.test' }, {}, '`match.host` takes'],
  [{ host: 'a.test', paths: { exact: '/' } }, {}, 'match.paths` is not known'],
  [{ host: 'a.test', path: '/v1' }, {}, 'match.path` must be one of'],
  [{ host: 'a.test', path: { regex: '(' } }, {}, 'must be a regular expression'],
  [{ host: 'a.test' }, { key: 'hunter2\r\nother: header' }, 'headers.key` holds a character'],
  [{ host: 'a.test' }, { key: ['hunter2'] }, 'headers.key` must be string'],
  [{ host: 'a.test' }, 'hunter2', 'transform.headers` must be'],
])('refuses to match %j and set %j, and quotes no secret', (match, headers, message) => {
  const parse = () => parseTransformations([{ match, transform: { headers } }]);
  expect(parse).toThrow(message);
  expect(parse).not.toThrow('hunter2');
});
