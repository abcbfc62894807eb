import { defineConfig } from 'tsdown';
import embedProxy from './scripts/embed-proxy.ts';

export default defineConfig({
  entry: ['src/index.ts'],
  tsconfig: 'tsconfig.build.json',
  platform: 'node',
  dts: true,
  deps: { onlyBundle: ['ipaddr.js'] },
  fixedExtension: false,
  hooks: { 'build:prepare': embedProxy },
});
