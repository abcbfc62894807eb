import { expect, it } from 'vitest';
import { createExecSandbox, createLocalSandbox } from './index.ts';

it('refuses a misspelt setting, which would leave the sandbox more open than was meant', () => {
  expect(() => createLocalSandbox({ netwrk: false })).toThrow(
    /createLocalSandbox has no setting `netwrk`/,
  );
});

it('refuses `network` for an exec sandbox, which cannot enforce it', () => {
  expect(() => createExecSandbox({ command: ['env'], network: false })).toThrow(
    /createExecSandbox has no setting `network`/,
  );
});
