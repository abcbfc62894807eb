import { expect, it } from 'vitest';
import { suggestPatterns } from './suggest-patterns.ts';

const suggest = (line, rules = [], isInWorkDir = true) =>
  suggestPatterns(rules, [{ kind: 'command', tools: ['bash'], line, isInWorkDir }]);

it.each([
  ['npm test', ['npm test *']],
  ['npm test -- --grep "a b" 2>&1', ['npm test *']],
  ['npm run build --silent', ['npm run build *']],
  ['python3 -m pytest tests', ['python3 -m pytest *']],
  ['node --test sum.test.mjs', ['node --test *']],
  ['npx vitest run', ['npx vitest *']],
  ['./gradlew check', ['./gradlew check *']],
  ['ls -la src', ['ls *']],
  ['make', ['make']],
  ['git log | head -5; git log -p', ['git log *', 'head *']],
])('offers for %s: %j', (line, patterns) => {
  expect(suggest(line)).toEqual(patterns);
});

it.each([
  'npm test > out.txt',
  'npm test $(touch x)',
  'CI=1 npm test',
  'npm test; $NEXT',
  'git -c alias.x=y x',
  'node -e "process.exit()"',
  'sh -c "npm test"',
  'sudo npm test',
  'find . -exec rm {} +',
  '"*" now',
  '',
  'a; b; c; d; e; f; g; h; i',
])('offers nothing for %s', line => {
  expect(suggest(line)).toBeUndefined();
});

it('offers nothing for a command outside the work directory', () => {
  expect(suggest('npm test', [], false)).toBeUndefined();
});

it('leaves out the commands that a rule allows', () => {
  const rules = [{ action: 'allow', tool: ['bash'], match: ['git *'] }];
  expect(suggest('git status && npm test', rules)).toEqual(['npm test *']);
});
