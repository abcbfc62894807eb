import { posix } from 'node:path';
import type { HarnessV1Skill } from '@ai-sdk/harness';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';

/** Checks that each skill can be written as a directory of its own, and nowhere else. */
export function toSkills(skills: readonly HarnessV1Skill[]): TurnSetup['skills'] {
  return skills.map(({ name, description, content, files = [] }, at) => {
    const reject = (problem: string): never => {
      throw new OpenCodeStdioSettingsError({
        message: `The skill ${JSON.stringify(name)} ${problem}`,
      });
    };
    if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,63}$/u.test(name)) {
      reject('needs a name of at most 64 letters, digits, dots, dashes and underscores.');
    }
    if (skills.findIndex(other => other.name === name) !== at)
      reject('is given twice. Rename one.');
    if (typeof description !== 'string' || typeof content !== 'string') {
      reject('needs a `description` and a `content`, both strings.');
    }

    const paths = new Set(['SKILL.md']);
    const checked = files.map(file => {
      const path = posix.normalize(file.path);
      if (/^\/|\/$|\\|\0|(^|\/)\.\.(\/|$)/.test(file.path) || path === '.') {
        reject(
          `has the file ${JSON.stringify(file.path)}. Use a relative path with "/" and without "..".`,
        );
      }
      if (paths.has(path)) reject(`has ${path} twice; SKILL.md is made from its \`content\`.`);
      if (typeof file.content !== 'string') reject(`needs a string as the content of ${path}.`);
      paths.add(path);
      return { path, content: file.content };
    });
    return { name, description, content, files: checked };
  });
}
