import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['src/index.ts'],
  tsconfig: 'tsconfig.build.json',
  platform: 'node',
  dts: true,
  fixedExtension: false,
});
