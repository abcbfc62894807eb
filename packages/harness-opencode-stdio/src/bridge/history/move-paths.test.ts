import { expect, it } from 'vitest';
import { createPathMover } from './move-paths.ts';

const move = text => JSON.parse(createPathMover('/app', '/srv/site')(JSON.stringify(text)));

it.each([
  ['/app', '/srv/site'],
  ['cd /app && cat /app/a.txt', 'cd /srv/site && cat /srv/site/a.txt'],
  ['/app/a\n/app/b\t/app/c', '/srv/site/a\n/srv/site/b\t/srv/site/c'],
  ['<path>/app/a</path> file:///app/b', '<path>/srv/site/a</path> file:///srv/site/b'],
  ['cc -I/app/include --out=/app/a', 'cc -I/srv/site/include --out=/srv/site/a'],
  ['\u001b[31m/app/a\u0000/app/b', '\u001b[31m/srv/site/a\u0000/srv/site/b'],
  ['/app/src/app/page.tsx', '/srv/site/src/app/page.tsx'],
  ['/app/app/page.tsx', '/srv/site/app/page.tsx'],
])('moves the work directory in %j', (text, moved) => {
  expect(move(text)).toBe(moved);
});

it.each([
  'src/app/page.tsx',
  '/opt/app/a',
  '../app/a',
  '~/app',
  '@/app/a',
  '${ROOT}/app',
  '$(pwd)/app',
  'https://example.com/app',
  'café/app',
  '/application /app.old /app-2',
])('leaves %j, which is another path', text => {
  expect(move(text)).toBe(text);
});
