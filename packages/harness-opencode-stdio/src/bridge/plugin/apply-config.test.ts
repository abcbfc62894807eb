import { expect, it } from 'vitest';
import { applyConfig } from './apply-config.ts';

it.each([
  ['google-vertex', 'sandbox', 'undefined'],
  ['google-vertex', 'host', 'function'],
  ['google', 'sandbox', 'function'],
])(
  "keeps OpenCode's own fetch only where that signs in: %s through the %s",
  (id, modelTransport, type) => {
    const providers = [{ id, config: {}, env: {} }];
    const profile = () => ({ providers, modelTransport, instructionFiles: [] });
    const config = {};
    applyConfig(config, { profile }, {}, undefined);
    expect(typeof config.provider[id].options.fetch).toBe(type);
  },
);
