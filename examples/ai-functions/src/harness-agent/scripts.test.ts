import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { startScriptedModel } from '@ai-sdk/test-kit';
import { expect, it } from 'vitest';
import { createWorkplace } from '../testing/workplace.ts';

const scripts = readdirSync(import.meta.dirname).filter(
  name => !name.endsWith('.test.ts') && name !== 'vercel-sandbox.ts',
);
const lacksBubblewrap = !process.env.CI && !(await isBubblewrapAvailable());

it.concurrent.for(scripts)('%s succeeds on the scripted model', async (name, context) => {
  context.skip(name === 'no-network.ts' && lacksBubblewrap, 'bubblewrap does not work here');
  const workplace = await createWorkplace(context);

  const { code, stderr } = await workplace.start([
    process.execPath,
    join(import.meta.dirname, name),
  ]).done;

  expect(code, `It wrote:\n${stderr}`).toBe(0);
  expect(stderr).toContain('Model: scripted');
});

it("uses the key's model, and fails when the outcome is wrong", async context => {
  const workplace = await createWorkplace(context);
  const model = await startScriptedModel();
  context.onTestFinished(() => model.stop());
  model.script('Lyon.');

  const script = join(import.meta.dirname, 'generate.ts');
  const env = { ...model.env, EXAMPLE_ALLOW_UNCONFINED: '1' };
  const { code, stdout, stderr } = await workplace.start([process.execPath, script], env).done;

  expect(stdout).toContain('Lyon.');
  expect(stderr).toContain('AssertionError');
  expect(code).toBe(1);
});

it("does not run the key's model with no isolation", async context => {
  const workplace = await createWorkplace(context);
  const model = await startScriptedModel();
  context.onTestFinished(() => model.stop());

  const script = join(import.meta.dirname, 'generate.ts');
  const env = { ...model.env, ...workplace.breakProgram('bwrap') };
  const { code, stderr } = await workplace.start([process.execPath, script], env).done;

  expect(stderr).toContain('EXAMPLE_ALLOW_UNCONFINED=1');
  expect(code).toBe(1);
  expect(model.requests).toEqual([]);
});
