import { expect, it } from 'vitest';
import { splitPatch } from './split-patch.ts';

const section = (a, b, body = '@@ -1 +1 @@\n-old\n+new') =>
  `diff --git ${a} ${b}\nindex 1..2 100644\n--- ${a}\n+++ ${b}\n${body}\n`;

it.each([
  ['a/x b/y', 'b/x b/y', 'x b/y'],
  ['"a/\\354\\225\\210"', '"b/\\354\\225\\210"', '안'],
  ['"a/say \\"hi\\"\\n"', '"b/say \\"hi\\"\\n"', 'say "hi"\n'],
])('finds the path in %s', (a, b, path) => {
  expect([...splitPatch(section(a, b)).keys()]).toEqual([path]);
});

it("takes no line of a file's content for a header", () => {
  const body = '@@ -0,0 +1 @@\n+diff --git a/y b/y\rdiff --git a/z b/z';
  expect([...splitPatch(section('a/x', 'b/x', body) + section('a/w', 'b/w'))][0]).toEqual([
    'x',
    body,
  ]);
});

it('leaves out binary content', () => {
  expect(splitPatch(section('a/x', 'b/x', 'GIT binary patch\nliteral 1')).get('x')).toBe(
    'A binary file',
  );
});
