import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const FILES = {
  'sum.mjs': `export function sum(a, b) {
  return a - b;
}
`,
  'sum.test.mjs': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sum } from './sum.mjs';

test('adds two numbers', () => {
  assert.equal(sum(2, 3), 5);
});
`,
};

/** Creates `project` in `parent`, with one test that fails, and gives its path. */
export async function createScratchProject(parent: string): Promise<string> {
  const project = join(parent, 'project');
  await mkdir(project, { recursive: true });
  for (const [name, content] of Object.entries(FILES))
    await writeFile(join(project, name), content);
  return project;
}
