// The work directory's own config, found as OpenCode finds it.
import {
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Config } from '@opencode-ai/sdk/v2/client';
import { parse } from 'jsonc-parser';
import { mergeDeep } from 'remeda';
import type { ProjectConfig } from '../../../protocol/project-config.ts';
import { tolerate } from '../../os/system-error.ts';

const CONFIG_NAMES = ['opencode.json', 'opencode.jsonc'];

/** The work directory and its parents up to the repository's root, or up to `/` outside one. */
function directoriesUp(dir: string): string[] {
  const isTop = dir === dirname(dir) || existsSync(join(dir, '.git'));
  return isTop ? [dir] : [dir, ...directoriesUp(dirname(dir))];
}

/** The same, but only the work directory outside a repository. */
export function projectDirectories(workDir: string): string[] {
  const dirs = directoriesUp(workDir);
  return existsSync(join(dirs.at(-1) ?? '', '.git')) ? dirs : [workDir];
}

/** Later ones win. */
function configFiles(workDir: string): string[] {
  const dirs = directoriesUp(workDir);
  return [...dirs.toReversed(), ...dirs.map(dir => join(dir, '.opencode'))]
    .flatMap(dir => CONFIG_NAMES.map(name => join(dir, name)))
    .filter(file => existsSync(file));
}

export const readText = (file: string): string => new TextDecoder().decode(readFileSync(file));

/** A file with a fault gives what can be read of it. OpenCode reports the fault when it loads. */
export function readProjectConfig(workDir: string): ProjectConfig {
  const config = configFiles(workDir).reduce<object>(
    (all, file) => mergeDeep(all, Object(parse(readText(file))) as object),
    {},
  ) as Config;
  const agents = { ...config.agent, ...config.mode };
  const named = (model: unknown): string[] =>
    typeof model === 'string' ? [expandFromSandbox(model)] : [];
  return {
    model: named(agents[config.default_agent ?? 'build']?.model ?? config.model)[0],
    agentModels: [
      ...Object.values(agents).flatMap(agent => (agent?.disable ? [] : named(agent?.model))),
      ...markdownAgentModels(workDir),
    ],
    providers: Object.entries(config.provider ?? {}).map(([id, provider]) => ({
      id,
      isComplete: !!(provider?.npm ?? provider?.options?.apiKey),
      hasAddress: !!(provider?.api ?? provider?.options?.baseURL),
      unsetVariables: [...JSON.stringify(provider).matchAll(/\{env:([^}]+)\}/g)].flatMap(
        ([, name = '']) => (process.env[name] ? [] : name),
      ),
    })),
  };
}

const expandFromSandbox = (text: string): string =>
  text.replace(/\{env:([^}]+)\}/g, (_match, name: string) => process.env[name] ?? '');

function markdownAgentModels(workDir: string): string[] {
  const dirs = directoriesUp(workDir).flatMap(dir =>
    ['agent', 'agents'].map(name => join(dir, '.opencode', name)),
  );
  return dirs.flatMap(dir =>
    (
      tolerate(['ENOENT', 'ENOTDIR'], () =>
        readdirSync(dir, { recursive: true, encoding: 'utf8' }),
      ) ?? []
    )
      .filter(name => name.endsWith('.md'))
      .flatMap(
        name =>
          /^model:[ \t"']*([^\s"']+)/m.exec(
            readText(join(dir, name)).split(/^---/m)[1] ?? '',
          )?.[1] ?? [],
      ),
  );
}

/** Any other change is someone's edit, and stays. */
function isRewriteOf(now: Buffer, before: Buffer): boolean {
  const settings = (bytes: Buffer): unknown => ({
    ...Object(parse(new TextDecoder().decode(bytes))),
    $schema: undefined,
  });
  return !now.equals(before) && isDeepStrictEqual(settings(now), settings(before));
}

/** As it reads them during `load`, OpenCode rewrites each config file that lacks a `$schema`. */
export async function keepingConfigFiles<Result>(
  workDir: string,
  load: () => Promise<Result>,
): Promise<Result> {
  const originals = configFiles(workDir).map(file => ({
    file,
    bytes: readFileSync(file),
    stat: statSync(file),
  }));
  try {
    return await load();
  } finally {
    for (const { file, bytes, stat } of originals) {
      if (!existsSync(file) || !isRewriteOf(readFileSync(file), bytes)) continue;
      writeFileSync(file, bytes);
      utimesSync(file, stat.atime, stat.mtime);
    }
  }
}
