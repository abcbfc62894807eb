import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { findInstructionFiles, repairInstructions } from './instruction-files.ts';

const temp = mkdtempSync(join(tmpdir(), 'instructions-'));
afterAll(() => rmSync(temp, { recursive: true }));
const root = join(temp, 'project');
mkdirSync(root);
for (const file of ['outside.md', 'project/.env', 'project/..notes.md'])
  writeFileSync(join(temp, file), 'Content $&');
let links = 0;
function linkTo(target) {
  const link = join(root, `${links++}.md`);
  symlinkSync(target, link);
  return link;
}
const promptWith = file =>
  `Before\nInstructions from: ${file}\n${readFileSync(file, 'utf8')}\nAfter`;
const repair = prompt => repairInstructions(prompt, findInstructionFiles(prompt), root);

it.each(['../outside.md', '.env'])('withholds a link to %s, and says so', target => {
  expect(repair(promptWith(linkTo(target)))).toMatch(/^Before\n.*\n\(Not included.*\)\nAfter$/);
});

it.each([
  ['a link within the project', () => linkTo('..notes.md')],
  ['an outside file that the host has named', () => join(temp, 'outside.md')],
])('keeps %s', (_what, file) => {
  const prompt = promptWith(file());
  expect(repair(prompt)).toBe(prompt);
});

it('reads no file into a prompt that only names it', () => {
  const prompt = `Instructions from: ${temp}/outside.md\nInstructions from: /dev/zero\n`;
  expect(repair(prompt)).toBe(prompt);
});

it('fails when it cannot find the text of a link that it must withhold', () => {
  const prompt = promptWith(linkTo('../outside.md')).replace('Content', 'Earlier content');
  expect(() => repair(prompt)).toThrow(/links out of the project/);
});
