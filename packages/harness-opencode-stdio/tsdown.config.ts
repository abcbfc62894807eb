import { defineConfig } from 'tsdown';
import { embedBridge } from './scripts/embed-bridge.ts';

export default defineConfig({
  entry: ['src/index.ts'],
  tsconfig: 'tsconfig.build.json',
  platform: 'node',
  dts: true,
  fixedExtension: false,
  hooks: { 'build:prepare': embedBridge },
});
