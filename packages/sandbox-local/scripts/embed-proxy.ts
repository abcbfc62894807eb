import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'tsdown';

const packageDir = join(import.meta.dirname, '..');
const target = join(packageDir, 'src/network/generated/proxy-program.js');

/**
 * Bundles the proxy into a string, so that the package can still start it after the package itself
 * was bundled into an application. The build and the tests both run this first.
 */
export default async function embedProxy(): Promise<void> {
  const { bundles } = await build({
    config: false,
    cwd: packageDir,
    entry: 'src/network/proxy/main.ts',
    platform: 'node',
    target: 'node20',
    deps: { alwaysBundle: [/./], onlyBundle: false },
    // Names are kept, so that a stack trace in the proxy's log can be read.
    minify: { compress: true, mangle: false, codegen: { removeWhitespace: false } },
    outputOptions: {
      codeSplitting: false,
      comments: { legal: true, annotation: false, jsdoc: false },
    },
    write: false,
    clean: false,
    dts: false,
    logLevel: 'warn',
  });
  const chunk = bundles[0]?.chunks[0];
  if (chunk?.type !== 'chunk') throw new Error('Bundling the proxy gave no code.');

  const source = `export const PROXY_PROGRAM = ${JSON.stringify(chunk.code)};\n`;
  // A needless write would make the build look out of date.
  if (!existsSync(target) || readFileSync(target, 'utf8') !== source) writeFileSync(target, source);
}
