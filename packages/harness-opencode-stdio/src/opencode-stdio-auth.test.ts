import { expect, it } from 'vitest';
import { secretsIn } from './opencode-stdio-auth.ts';

it.each([
  [{ Authorization: 'Bearer abc' }, ['abc']],
  [{ Cookie: 'session=abc; other=def' }, ['session=abc', 'other=def']],
  [{ DATABASE_URL: 'postgres://app:p%40ss@db/shop' }, ['app:p%40ss']],
  [{ CACHE: 'redis://:abc@cache, amqp://me:def@queue' }, [':abc', 'me:def']],
  [{ MYSQL_PWD: 'abc', DB_PASS: 'def', PWD: '/work', BYPASS: 'none' }, ['abc', 'def']],
  [{ API_URL: 'https://example.com:8443/@me', REMOTE: 'ssh://git@example.com/a' }, []],
])('finds the secrets in %j', (values, secrets) => {
  expect(secretsIn(values)).toEqual(secrets);
});
