import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'tsdown';
import { BUNDLED_PROVIDERS } from '../src/protocol/catalogue.ts';
import { BELL } from '../src/protocol/version.ts';
import { providerTableSource } from './provider-table.ts';
import { readCatalogue } from './read-catalogue.ts';

const packageDir = join(import.meta.dirname, '..');
const bridgeDir = join(packageDir, 'src/bridge');
const outDir = join(packageDir, '.generated');

const PROGRAMS = {
  starter: 'relay/index.ts',
  daemon: 'daemon/index.ts',
  plugin: 'plugin/index.ts',
  provider: 'provider/index.ts',
  notify: 'notify/index.ts',
  install: 'install/index.ts',
};

const DECLARATIONS = `export declare const bridgeFiles: Record<string, string>;
export declare const installFiles: Record<string, string>;
export declare const providerTable: Record<string, { env: string[]; npm?: string; api?: string; models: Record<string, object> }>;
`;

/**
 * Writes `.generated/embedded.js`: everything the adapter puts into a sandbox, as strings, so that
 * it still has them after it was bundled into a serverless function.
 */
export async function embedBridge(): Promise<void> {
  mkdirSync(outDir, { recursive: true });
  const catalogue = readCatalogue();
  const bundled = Object.fromEntries(BUNDLED_PROVIDERS.map(id => [id, catalogue[id]]));
  const bridgeFiles: Record<string, string> = {
    'catalogue.json': JSON.stringify(bundled),
    'relay.sh': readFileSync(join(bridgeDir, 'relay/relay.sh'), 'utf8').replace('@BELL@', BELL),
  };
  for (const [name, entry] of Object.entries(PROGRAMS)) {
    Object.assign(bridgeFiles, await bundle(name, entry));
  }

  const installFiles = Object.fromEntries(
    ['package.json', 'package-lock.json'].map(name => [
      name,
      readFileSync(join(bridgeDir, name), 'utf8'),
    ]),
  );
  const exports = Object.entries({ bridgeFiles, installFiles }).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  writeFileSync(join(outDir, 'embedded.js'), exports.join('') + providerTableSource(catalogue));
  writeFileSync(join(outDir, 'embedded.d.ts'), DECLARATIONS);
}

/** The program's files by name: its own, and one for each part that it loads with `import()`. */
async function bundle(name: string, entry: string): Promise<Record<string, string>> {
  const { bundles } = await build({
    config: false,
    cwd: packageDir,
    entry: { [name]: join(bridgeDir, entry) },
    outDir,
    platform: 'node',
    target: 'node20',
    // The CommonJS build of jsonc-parser loads its own files in a way that no bundler can follow.
    inputOptions: { resolve: { mainFields: ['module', 'main'] } },
    deps: { alwaysBundle: [/./], onlyBundle: false },
    // Names are kept, so that a stack trace from a sandbox can be read.
    minify: { compress: true, mangle: false, codegen: { removeWhitespace: false } },
    outputOptions: { comments: { legal: true, annotation: false, jsdoc: false } },
    clean: false,
    dts: false,
    logLevel: 'warn',
  });
  const chunks = bundles.flatMap(({ chunks }) => chunks).filter(chunk => chunk.type === 'chunk');
  return Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code]));
}
