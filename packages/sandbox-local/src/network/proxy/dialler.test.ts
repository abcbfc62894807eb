// The policy, with a network that only records what it is asked. No packet is sent.
import { Socket } from 'node:net';
import { describe, expect, it } from 'vitest';
import { destinationOf } from '../destination.ts';
import { parsePolicy, parseTransformations, policyOfSetting } from '../settings.ts';
import { Dialler } from './dialler.ts';

const PUBLIC = policyOfSetting('public');
const allow = (...entries) => policyOfSetting({ allow: entries });

function setUp(policy, { names = {}, env = {}, rules = [] } = {}) {
  const [resolved, dialled] = [[], []];
  const network = {
    env,
    ownAddresses: () => ['2a00:1::7'],
    async resolve(host) {
      resolved.push(host);
      if (!names[host]) throw new Error('ENOTFOUND');
      return [names[host]].flat();
    },
    connect(_destination, addresses) {
      dialled.push(...addresses);
      const socket = new Socket();
      setImmediate(() => socket.emit('connect'));
      return socket;
    },
  };
  const dialler = new Dialler(network, { policy, rules: parseTransformations(rules) });
  const dial = (host, options) =>
    dialler.dial({
      destination: destinationOf(new URL(`http://${host}`)),
      protocol: 'http',
      isTransformed: false,
      ...options,
    });
  return { dialler, dial, resolved, dialled };
}

const ruleFor = host => ({ match: { host }, transform: { headers: {} } });

describe("'public'", () => {
  it.each([
    'localhost',
    'LOCALHOST.',
    'app.localhost',
    '127.1',
    '2130706433',
    '0x7f.0.0.2',
    '0',
    '[::]',
    '[::1]',
    '[::ffff:10.0.0.1]',
    '[::10.0.0.1]',
    '[64:ff9b::10.0.0.1]',
    '[2002:a00:1::]',
    '10.0.0.1',
    '172.16.0.1',
    '192.168.1.1',
    '100.64.0.1',
    '169.254.169.254',
    '168.63.129.16',
    '224.0.0.1',
    '[fe80::1]',
    '[fd00::1]',
    '[2a00:1::7]',
  ])('refuses %s', async host => {
    const { dial, dialled } = setUp(PUBLIC);
    await expect(dial(host)).rejects.toThrow('network policy refused');
    expect(dialled).toEqual([]);
  });

  it.each(['1.2.3.4', '[2a00:1::8]', '[64:ff9b::1.2.3.4]'])('dials %s', async host => {
    const { dial, dialled } = setUp(PUBLIC);
    await dial(host);
    expect(dialled).toHaveLength(1);
  });

  it('resolves a name once, and dials only its public addresses', async () => {
    const names = { 'a.test': ['127.0.0.1', '1.2.3.4', 'fe80::1%eth0'] };
    const { dial, dialled, resolved } = setUp(PUBLIC, { names });
    await dial('a.test');
    expect({ resolved, dialled }).toEqual({ resolved: ['a.test'], dialled: ['1.2.3.4'] });
  });

  it('dials the npm registry at a private address, on its own port only', async () => {
    const policy = policyOfSetting('public', 'http://npm.test:4873/');
    const { dial } = setUp(policy, { names: { 'npm.test': '10.0.0.1' } });
    await expect(dial('npm.test:4873')).resolves.toBeInstanceOf(Socket);
    await expect(dial('npm.test:22')).rejects.toThrow('refused npm.test:22');
  });
});

describe('an allow list', () => {
  it.each([
    ['a.test', 'A.test.', '1.2.3.4'],
    ['a.test', 'a.test', '10.0.0.1'],
    ['a.test:8080', 'a.test:8080', '1.2.3.4'],
    ['*.a.test', 'b.c.a.test', '1.2.3.4'],
    ['*:8080', 'a.test:8080', '1.2.3.4'],
    ['bücher.test', 'xn--bcher-kva.test', '1.2.3.4'],
    ['10.0.0.0/8', 'a.test', '10.0.0.1'],
    ['fd00::1', '[fd00::1]', 'fd00::1'],
    ['127.0.0.1:5432', 'localhost:5432', '127.0.0.1'],
  ])('with %s dials %s at %s', async (entry, host, address) => {
    const name = destinationOf(new URL(`http://${host}`)).host;
    const { dial, dialled } = setUp(allow(entry), { names: { [name]: address } });
    await dial(host);
    expect(dialled).toContain(address);
  });

  it.each([
    ['a.test', 'a.test', '127.0.0.1'],
    ['a.test', 'a.test', '169.254.169.254'],
    ['a.test', 'b.a.test', '1.2.3.4'],
    ['a.test:8080', 'a.test', '1.2.3.4'],
    ['*.a.test', 'a.test', '1.2.3.4'],
    ['*.a.test', 'nota.test', '1.2.3.4'],
    ['*.a.test', 'b.a.test', '10.0.0.1'],
    ['10.0.0.0/8', 'a.test', '1.2.3.4'],
  ])('with %s refuses %s at %s', async (entry, host, address) => {
    const { dial } = setUp(allow(entry), { names: { [host]: address } });
    await expect(dial(host)).rejects.toThrow('network policy refused');
  });

  it('looks up no name that is not on it', async () => {
    const { dial, resolved } = setUp(allow('a.test'));
    await expect(dial('stolen-data.b.test')).rejects.toThrow('refused');
    expect(resolved).toEqual([]);
  });
});

describe('a transformed request', () => {
  const options = { names: { 'a.test': '10.0.0.1' }, rules: [ruleFor('http://a.test')] };

  it('needs no entry', async () => {
    const { dial } = setUp(allow(), options);
    await expect(dial('a.test', { isTransformed: true })).resolves.toBeInstanceOf(Socket);
  });

  it.each([
    { mode: 'deny-all' },
    { mode: 'custom', allowedHosts: ['a.test'], deniedCIDRs: ['10.0.0.0/24'] },
  ])('is refused by %j', async policy => {
    const { dial } = setUp(parsePolicy(policy), options);
    await expect(dial('a.test', { isTransformed: true })).rejects.toThrow('refused');
  });

  it('loses its connection with its rule', async () => {
    const { dial, dialler } = setUp(allow(), options);
    const socket = await dial('a.test', { isTransformed: true });
    dialler.setPermissions({ policy: allow(), rules: [] });
    expect(socket.destroyed).toBe(true);
  });
});

it('ends a tunnel to a host that gains a rule, and no other', async () => {
  const { dial, dialler } = setUp(PUBLIC);
  const ruled = await dial('1.2.3.4', { protocol: 'tunnel' });
  const other = await dial('1.2.3.5', { protocol: 'tunnel' });
  dialler.setPermissions({ policy: PUBLIC, rules: parseTransformations([ruleFor('1.2.3.4')]) });
  expect(ruled.destroyed).toBe(true);
  expect(other.destroyed).toBe(false);
});

it('dials nothing if the policy changes during the look-up', async () => {
  const { dial, dialler, dialled } = setUp(PUBLIC, { names: { 'a.test': '1.2.3.4' } });
  const dialling = dial('a.test');
  dialler.setPermissions({ policy: { mode: 'deny-all' }, rules: [] });
  await expect(dialling).rejects.toThrow('refused');
  expect(dialled).toEqual([]);
});

describe('behind a company’s proxy', () => {
  const env = { http_proxy: '10.9.9.9:3128', no_proxy: 'direct.test, 1.2.3.0/24' };
  const names = { 'a.direct.test': '1.1.1.2', 'mixed.test': ['1.1.1.2', '10.0.0.1'] };

  it.each([
    ['unknown.test', '10.9.9.9'],
    ['a.direct.test', '1.1.1.2'],
    ['1.2.3.4', '1.2.3.4'],
    ['localhost:5432', '127.0.0.1'],
  ])('reaches %s through %s', async (host, address) => {
    const { dial, dialled } = setUp(allow('*', 'localhost:5432'), { env, names });
    await dial(host);
    expect(dialled[0]).toBe(address);
  });

  it('refuses a name with any private address, since that proxy picks one', async () => {
    await expect(setUp(PUBLIC, { env, names }).dial('mixed.test')).rejects.toThrow('refused');
  });

  it('refuses a name that it cannot check against denied ranges', async () => {
    const policy = parsePolicy({ mode: 'custom', allowedHosts: ['*'], deniedCIDRs: ['1.0.0.0/8'] });
    await expect(setUp(policy, { env }).dial('unknown.test')).rejects.toThrow('refused');
  });

  it('does not go around a proxy that it cannot speak to', async () => {
    const { dial } = setUp(PUBLIC, { env: { all_proxy: 'socks5://10.9.9.9' } });
    await expect(dial('1.2.3.4')).rejects.toThrow('ALL_PROXY is not an http: or https: URL');
  });
});
