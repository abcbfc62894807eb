// Describes a call as the things that rules are about: commands, paths and URLs.
import { relative, resolve } from 'node:path';
import { MATCH_KINDS } from '../../protocol/rules.ts';
import { NATIVE_TOOLS } from '../../protocol/tool-catalogue.ts';
import type { NativeCall } from '../opencode/tool-calls.ts';
import type { Subject } from '../rules/apply-rules.ts';
import {
  followLinks,
  isInside,
  namedPaths,
  readPatchActions,
  targetsOf,
  toolFor,
} from './paths.ts';

export function subjectsOf(call: NativeCall, workDir: string): Subject[] {
  const { tool, input } = call;
  const tools = [NATIVE_TOOLS.get(tool)?.name ?? tool];
  const realWorkDir = followLinks(workDir);
  const atPath = (path: string, pathTools = tools): Subject => {
    const targets = targetsOf(path, workDir);
    return {
      kind: 'path',
      tools: pathTools,
      path: {
        written: relative(workDir, resolve(workDir, path)),
        targets: targets.map(target => relative(realWorkDir, target)),
        isSearched: tool === 'grep' || tool === 'glob',
        locate: other => relative(realWorkDir, followLinks(resolve(workDir, other))),
      },
    };
  };

  if (tool === 'bash' && typeof input.command === 'string') {
    const dirs = typeof input.workdir === 'string' ? targetsOf(input.workdir, workDir) : [];
    const isInWorkDir = dirs.every(dir => isInside(dir, realWorkDir));
    return [{ kind: 'command', tools, line: input.command, isInWorkDir }];
  }
  if (tool === 'webfetch' && typeof input.url === 'string')
    return [{ kind: 'url', tools, url: input.url }];
  const paths =
    tool === 'apply_patch'
      ? readPatchActions(input.patchText).map(action =>
          atPath(action.path, [tool, toolFor(action)]),
        )
      : // The files that a subagent's prompt mentions are read for it.
        namedPaths(call, workDir).map(path => atPath(path, tool === 'task' ? ['read'] : tools));
  return MATCH_KINDS.has(tool) && paths.length > 0 ? paths : [{ kind: 'call', tools }, ...paths];
}
