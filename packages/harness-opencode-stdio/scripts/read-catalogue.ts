import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { StatedPrices } from '../src/protocol/catalogue.ts';

export interface CatalogueProvider {
  env: string[];
  npm?: string;
  api?: string;
  models: Record<string, CatalogueModel>;
}

export interface CatalogueModel {
  id: string;
  status?: string;
  provider?: { npm?: string; api?: string };
  cost?: StatedPrices;
  limit: { context: number; output: number };
  reasoning_options?: object[];
  experimental?: { modes?: object };
}

/**
 * The model catalogue that is compiled into the pinned OpenCode, exactly as OpenCode reads it.
 * `opencode models --verbose` prints a derived shape that cannot be turned back without loss.
 */
export function readCatalogue(): Record<string, CatalogueProvider> {
  const binary = readFileSync(findBinary());
  // The bundler left `typeof <catalogue> > "u" ? void 0 : <catalogue>` after the variable's name.
  const start = binary.indexOf(
    'typeof{',
    binary.lastIndexOf('.readJson(', binary.indexOf('ModelsDev.fetchAndWrite')),
  );
  const end = binary.indexOf('>"u"?void 0:{', start);
  if (start === -1 || end === -1) {
    throw new Error(
      'The model catalogue was not found in this OpenCode build. Update read-catalogue.ts.',
    );
  }
  const literal = binary.toString('utf8', start + 'typeof'.length, end);
  return JSON.parse(runInNewContext(`JSON.stringify(${literal})`) as string) as Record<
    string,
    CatalogueProvider
  >;
}

/** Any platform's build will do, and those are there even when install scripts were skipped. */
function findBinary(): string {
  const manifest = realpathSync(createRequire(import.meta.url).resolve('opencode-ai/package.json'));
  const { optionalDependencies } = JSON.parse(readFileSync(manifest, 'utf8')) as {
    optionalDependencies: object;
  };
  const binary = Object.keys(optionalDependencies)
    .flatMap(name =>
      ['opencode', 'opencode.exe'].map(file => join(dirname(manifest), '..', name, 'bin', file)),
    )
    .concat(join(dirname(manifest), 'bin/opencode.exe'))
    .find(path => existsSync(path));
  if (binary === undefined)
    throw new Error('opencode-ai has no build for this platform installed.');
  return binary;
}
