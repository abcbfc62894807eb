import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { INSTALLED_OPENCODE, offlineEnvironment } from '@ai-sdk/test-kit';
import { expect, it, onTestFinished } from 'vitest';
import { bridgeFiles, providerTable } from '#embedded';
import manifest from '../../package.json' with { type: 'json' };
import { BUNDLED_PROVIDERS } from '../protocol/catalogue.ts';
import lock from '../bridge/package-lock.json' with { type: 'json' };
import pins from '../bridge/package.json' with { type: 'json' };

it('gives each bundled model the limits, modalities, costs and variants of the full catalogue', () => {
  const home = mkdtempSync(join(tmpdir(), 'catalogue-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const slice = join(home, 'slice.json');
  writeFileSync(slice, bridgeFiles['catalogue.json']);
  const listModels = extra => {
    const keys = { ANTHROPIC_API_KEY: 'x', OPENAI_API_KEY: 'x', GROQ_API_KEY: 'x' };
    const env = {
      ...offlineEnvironment(),
      ...keys,
      HOME: home,
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      ...extra,
    };
    // To a file: OpenCode exits before a pipe has taken all of it.
    const command = '"$0" models --verbose > models.txt; cat models.txt';
    const text = execFileSync('sh', ['-c', command, INSTALLED_OPENCODE.path], {
      cwd: home,
      env,
      encoding: 'utf8',
    });
    return [...text.matchAll(/^\{$.*?^\}$/gms)].map(([json]) => JSON.parse(json));
  };

  const [full, sliced] = [listModels({}), listModels({ OPENCODE_MODELS_PATH: slice })];

  expect(sliced).toEqual(full.filter(model => BUNDLED_PROVIDERS.includes(model.providerID)));
  expect(full.some(model => model.providerID === 'groq')).toBe(true);
  expect(sliced.find(model => model.id === 'claude-sonnet-4-5').variants).toHaveProperty('high');
  expect(sliced.filter(({ id, providerID }) => !providerTable[providerID].models[id])).toEqual([]);
});

it('pins one OpenCode version for the sandbox, the SDK and the tests', () => {
  const { devDependencies } = manifest;
  const others = [
    lock.packages['node_modules/opencode-ai'].version,
    devDependencies['opencode-ai'],
    devDependencies['@opencode-ai/sdk'],
  ];
  expect(others).toEqual(Array(3).fill(pins.dependencies['opencode-ai']));
});
