import { expect, it, onTestFinished, vi } from 'vitest';
import { createDir } from '../../testing/tracked-dir.ts';
import { IgnoreRules } from './ignore-rules.ts';

it("still answers when a scan has taken longer than git's deadline", async () => {
  const { workDir } = createDir('git init -q; echo a > .gitignore');
  const rules = new IgnoreRules([], { cwd: workDir });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => (rules.close(), void vi.useRealTimers()));
  await rules.match(['a']);
  vi.runAllTimers();
  expect(await rules.match(['a', 'b'])).toEqual([true, false]);
});
