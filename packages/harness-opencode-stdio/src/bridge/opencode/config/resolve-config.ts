// `openCodeConfig` reaches OpenCode as a file in the state directory. Its relative paths are meant
// from the work directory, so they are resolved here.
import { homedir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Config } from '@opencode-ai/sdk/v2/client';
import { mapValues } from 'remeda';
import { messageOf } from '../../../protocol/failure.ts';
import type { Launch } from '../../../protocol/turn-setup.ts';
import { BridgeError } from '../../bridge-error.ts';
import type { Layout } from '../../store/layout.ts';
import { projectDirectories } from './project-files.ts';
import { readText } from './text-files.ts';

const FILE_REFERENCE = /\{file:([^}]+)\}/g;

/** Private-use characters that stand for a brace in a file's text, which OpenCode must not take for a reference. */
const LITERAL_BRACE = '\uf8ff\uf8fe';

/** Expands `~` here, because OpenCode would take it for the private home that we give it. */
export const locate = (path: string, workDir: string): string =>
  path.startsWith('~/') ? join(homedir(), path.slice(2)) : resolve(workDir, path);

/** Puts each file's text in the place of its `{file:…}`, passing that text through `protect`. */
export function expandFiles<Value>(
  value: Value,
  workDir: string,
  protect = (text: string): string => text,
): Value {
  const read = (reference: string, path: string): string => {
    try {
      return protect(readText(locate(path, workDir)).trim());
    } catch (error) {
      throw new BridgeError(
        'settings',
        `The settings refer to ${reference}, which cannot be read in the sandbox: ${messageOf(error)}`,
      );
    }
  };
  return JSON.parse(JSON.stringify(value), (_key, item: unknown) =>
    typeof item === 'string' ? item.replace(FILE_REFERENCE, read) : item,
  ) as Value;
}

/** The text of the config file for OpenCode. */
export function toConfigText(given: object, layout: Layout, launch: Launch): string {
  const { workDir } = layout;
  const config = expandFiles(given, workDir, text =>
    text.replace(/\{(?=env:|file:)/g, LITERAL_BRACE),
  ) as Config;
  const { instructions, plugin, skills } = config;
  const toPlugin = (spec: string): string =>
    /^(\.|~\/)/.test(spec) ? pathToFileURL(locate(spec, workDir)).href : spec;
  // A value that is no array is passed on unchanged, so that OpenCode reports it.
  const each = <Item>(
    items: Item[] | undefined,
    change: (item: Item) => Item[],
  ): Item[] | undefined => (Array.isArray(items) ? items.flatMap(change) : items);
  const resolved: Config = {
    ...config,
    instructions: each(instructions, pattern =>
      toInstructionPatterns(String(pattern), layout, launch),
    ),
    plugin: each(plugin, entry => [
      Array.isArray(entry) ? [toPlugin(entry[0]), entry[1]] : toPlugin(entry),
    ]),
    skills: skills && { ...skills, paths: each(skills.paths, path => [locate(path, workDir)]) },
  };
  return escapePathReferences(JSON.stringify(resolved), workDir).replaceAll(
    LITERAL_BRACE,
    '\\u007b',
  );
}

/** The work directory's own name may hold `{env:…}`, which OpenCode would expand unless the brace is escaped. */
function escapePathReferences(json: string, workDir: string): string {
  const path = JSON.stringify(workDir).slice(1, -1);
  return json.replaceAll(path, () => path.replaceAll('{', '\\u007b'));
}

/** OpenCode reads `references` only from a project and from its global config. */
export function toGlobalConfigText({ references, reference }: Config, { workDir }: Layout): string {
  const resolved = mapValues(references ?? reference ?? {}, entry => {
    if (typeof entry === 'string') return /^[.~]/.test(entry) ? locate(entry, workDir) : entry;
    return 'path' in entry ? { ...entry, path: locate(entry.path, workDir) } : entry;
  });
  return JSON.stringify({ references: resolved });
}

/** With the project's config off, OpenCode matches a relative pattern in its own config directory. */
function toInstructionPatterns(
  pattern: string,
  { workDir, configDir }: Layout,
  launch: Launch,
): string[] {
  if (/^https?:\/\//.test(pattern) || pattern.startsWith('/')) return [pattern];
  if (pattern.startsWith('~/')) return [locate(pattern, workDir)];
  if (launch.trustProjectConfig) return [pattern];
  const escapeGlob = (path: string): string => path.replace(/[\\*?[\]{}()!+@]/g, '\\$&');
  return projectDirectories(workDir).map(
    dir => `${escapeGlob(relative(configDir, dir))}/${pattern}`,
  );
}
