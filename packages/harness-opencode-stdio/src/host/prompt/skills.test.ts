import { expect, it } from 'vitest';
import { toSkills } from './skills.ts';

const skill = (changes, ...paths) => ({
  name: 'ok',
  description: 'd',
  content: 'c',
  files: paths.map(path => ({ path, content: '' })),
  ...changes,
});

it.each([
  [[skill({ name: '../up' })], /needs a name/],
  [[skill({}), skill({})], /given twice/],
  [[skill({ description: undefined })], /needs a `description`/],
  ...['/etc/x', '../x', 'a/../../x', 'a\\b', 'dir/', ''].map(path => [
    [skill({}, path)],
    /Use a relative path/,
  ]),
  [[skill({}, './SKILL.md')], /SKILL\.md twice/],
])('rejects a skill that cannot be stored (%#)', (skills, message) => {
  expect(() => toSkills(skills)).toThrow(message);
});

it('keeps any other name and path', () => {
  expect(toSkills([skill({ name: '보고서-v1.2' }, './a b/..c.md')])[0].files).toEqual([
    { path: 'a b/..c.md', content: '' },
  ]);
});
