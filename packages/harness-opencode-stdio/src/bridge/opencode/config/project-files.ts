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
import { readText } from './text-files.ts';

const CONFIG_NAMES = ['opencode.json', 'opencode.jsonc'];

/** The work directory and its parents up to the repository's root, or up to `/` outside one. */
export function directoriesUp(dir: string): string[] {
  const isTop = dir === dirname(dir) || existsSync(join(dir, '.git'));
  return isTop ? [dir] : [dir, ...directoriesUp(dirname(dir))];
}

/** The work directory and its parents up to the repository's root. Outside one, it alone. */
export function projectDirectories(workDir: string): string[] {
  const dirs = directoriesUp(workDir);
  return existsSync(join(dirs.at(-1) ?? '', '.git')) ? dirs : [workDir];
}

/** The project's config files. Each overrides those before it. */
function configFiles(workDir: string): string[] {
  const dirs = directoriesUp(workDir);
  return [...dirs.toReversed(), ...dirs.map(dir => join(dir, '.opencode'))]
    .flatMap(dir => CONFIG_NAMES.map(name => join(dir, name)))
    .filter(file => existsSync(file));
}

/** As in OpenCode, the first of these names that the project has hides the later ones. */
const INSTRUCTION_NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];

/** The paths need not exist. A project with no such file gets those of `AGENTS.md`, which a turn may create. */
export function instructionFiles(workDir: string): string[] {
  const dirs = projectDirectories(workDir);
  const name = INSTRUCTION_NAMES.find(name => dirs.some(dir => existsSync(join(dir, name))));
  return dirs.map(dir => join(dir, name ?? 'AGENTS.md'));
}

/** Takes what can be read of a malformed file, since OpenCode reports the fault when it loads. */
const parseConfig = (bytes: Buffer): Config =>
  Object(parse(new TextDecoder().decode(bytes))) as Config;

export function readProjectConfig(workDir: string): ProjectConfig {
  const configs = configFiles(workDir).map(file => parseConfig(readFileSync(file)));
  const config = configs.reduce((all, one) => mergeDeep(all, one) as Config, {});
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
  return directoriesUp(workDir)
    .flatMap(dir => ['agent', 'agents'].map(name => join(dir, '.opencode', name)))
    .flatMap(dir => tolerate(['ENOENT', 'ENOTDIR'], () => filesUnder(dir)) ?? [])
    .filter(file => file.endsWith('.md'))
    .map(file => readText(file).split(/^---/m)[1] ?? '')
    .flatMap(frontMatter => /^model:[ \t"']*([^\s"']+)/m.exec(frontMatter)?.[1] ?? []);
}

const filesUnder = (dir: string): string[] =>
  readdirSync(dir, { recursive: true, encoding: 'utf8' }).map(name => join(dir, name));

/** Whether the file has changed in nothing but its form and `$schema`, as when OpenCode rewrites it. */
function isRewriteOf(now: Buffer, before: Buffer): boolean {
  const settings = (bytes: Buffer): object => ({ ...parseConfig(bytes), $schema: undefined });
  return !now.equals(before) && isDeepStrictEqual(settings(now), settings(before));
}

/** OpenCode rewrites each config file that lacks a `$schema` during `load`. This puts them back. */
export async function withConfigFilesRestored<Result>(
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
