import { dirname, relative } from 'node:path';
import { NATIVE_TOOLS, type ToolKind } from '../../protocol/tool-catalogue.ts';
import type { CallEvent } from '../../protocol/turn-event.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { exceedsNesting, MAX_NESTING } from '../../wire/limits.ts';
import { asksAboutRepeats } from '../opencode/config/configured-asks.ts';
import { isEnvFile } from '../opencode/config/text-files.ts';
import { toHostQuestions } from '../opencode/questions.ts';
import type { NativeCall } from '../opencode/tool-calls.ts';
import type { RuleOutcome, Subject } from '../rules/apply-rules.ts';
import type { Layout } from '../store/layout.ts';
import { findEncodingProblem } from './encoding-check.ts';
import { findSchemaProblem } from './schema-check.ts';
import { findTargets, followLinks, isInside, readPatchActions, toolFor } from './paths.ts';
import { subjectsOf } from './subjects.ts';

type Refusal = { type: 'refuse'; reason: string };
/** The `reason` of an `ask` is the rule's, which the model gets if the call is denied. */
type Ruling =
  | { type: 'run' | 'host' }
  | ({ type: 'ask'; reason?: string } & ApprovalHints)
  | Refusal;

export type ApprovalHints = Pick<CallEvent, 'askedByRule' | 'allowPatterns'>;

export const refuse = (reason: string): Refusal => ({ type: 'refuse', reason });

export type PolicySettings = Pick<
  TurnSetup,
  'tools' | 'inactiveTools' | 'onlyKnownTools' | 'permissionMode' | 'config' | 'rules'
>;

export interface ToolUse extends NativeCall {
  /** How many calls in a row were exactly this one, itself included. */
  repeats: number;
}

/** OpenCode's own measure of a model that is stuck in a loop. */
const SUSPICIOUS_REPEATS = 3;

/** Git and OpenCode run commands that these files name, so editing them is more than an edit. */
const EXECUTABLE_CONFIG = /(^|\/)(\.git|\.opencode|opencode\.jsonc?)(\/|$)/i;

const FREE_KINDS: Record<'allow-reads' | 'allow-edits', ToolKind[]> = {
  'allow-reads': ['readonly'],
  'allow-edits': ['readonly', 'edit'],
};

const BAD_QUESTIONS =
  'Each question needs `question`, `header` and `options` with labels and descriptions.';

/** Decides whether a call runs, needs approval, goes to the host or is refused. */
export async function ruleOn(use: ToolUse, setup: PolicySettings, layout: Layout): Promise<Ruling> {
  const { tool, input } = use;
  const { workDir } = layout;
  if (exceedsNesting(input, 1))
    return refuse(`The input is nested over ${MAX_NESTING} levels deep.`);

  const hostTool = setup.tools.find(({ name }) => name === tool);
  const targets = hostTool ? [] : findTargets(use, workDir);
  const places = targets.map(path => classify(path, tool, layout));
  const inactive = hostTool ? undefined : findInactiveTool(use, setup);
  if (inactive) return refuse(`The tool ${inactive} is inactive, so this call is not allowed.`);
  if (places.includes('forbidden')) {
    return refuse("This path reaches the harness's own files, which no file tool may touch.");
  }

  const { action, reason } = await consultRules(setup.rules, () =>
    hostTool ? [{ kind: 'call', tools: [tool] }] : subjectsOf(use, workDir),
  );
  if (action === 'deny')
    return refuse(`A rule denies this tool call${reason ? `: ${reason}` : '.'}`);

  if (hostTool) {
    const problem = findSchemaProblem(hostTool.schema, input);
    return problem ? refuse(`Invalid input for the tool ${tool}. ${problem}`) : { type: 'host' };
  }
  if (tool === 'question') return toHostQuestions(input) ? { type: 'host' } : refuse(BAD_QUESTIONS);
  const encodingProblem = await findEncodingProblem(use, workDir);
  if (encodingProblem) return refuse(encodingProblem);

  const isLooping = use.repeats >= SUSPICIOUS_REPEATS;
  if (action === 'ask') return { type: 'ask', reason, askedByRule: true };
  if (isLooping && asksAboutRepeats(setup.config)) return { type: 'ask' };
  if (action === 'allow' || setup.permissionMode === 'allow-all') return { type: 'run' };
  // A tool that is not known here, such as an MCP server's, could do anything.
  const kind = NATIVE_TOOLS.get(tool)?.kind ?? 'bash';
  const isFree =
    FREE_KINDS[setup.permissionMode].includes(kind) && !places.includes('sensitive') && !isLooping;
  if (isFree || tool !== 'bash') return { type: isFree ? 'run' : 'ask' };
  const { suggestPatterns } = await import('../rules/suggest-patterns.ts');
  return {
    type: 'ask',
    allowPatterns: suggestPatterns(setup.rules ?? [], subjectsOf(use, workDir)),
  };
}

function findInactiveTool({ tool, input }: ToolUse, setup: PolicySettings): string | undefined {
  const implied = tool === 'apply_patch' ? readPatchActions(input.patchText).map(toolFor) : [];
  return [tool, ...implied].find(name =>
    NATIVE_TOOLS.has(name) ? setup.inactiveTools.includes(name) : setup.onlyKnownTools,
  );
}

async function consultRules(
  rules: PolicySettings['rules'],
  subjects: () => Subject[],
): Promise<RuleOutcome> {
  if (!rules?.length) return { action: 'default' };
  // The build makes this a file of its own, so a daemon reads the shell parser only once it needs it.
  const { applyRules } = await import('../rules/apply-rules.ts');
  return applyRules(rules, subjects());
}

type Place = 'ordinary' | 'sensitive' | 'forbidden';

function classify(path: string, tool: string, layout: Layout): Place {
  const kind = NATIVE_TOOLS.get(tool)?.kind;
  const within = (dir: string): boolean => isInside(path, followLinks(dir));
  // OpenCode tells the model to read skills and long outputs, which are in the state directory.
  if (kind === 'readonly' && [layout.skillsDir, layout.toolOutputDir].some(within)) {
    return 'ordinary';
  }
  // The parent of the state directory holds the state of every session.
  const guarded = [dirname(layout.stateDir), dirname(layout.runtimeDir)];
  if (guarded.some(within)) return 'forbidden';

  if (within(layout.workDir)) {
    const local = relative(followLinks(layout.workDir), path);
    // OpenCode's own question about these files is not enough, since an `allow` in its config ends it.
    const readsSecrets = kind === 'readonly' && isEnvFile(local);
    const editsCode = kind === 'edit' && EXECUTABLE_CONFIG.test(local);
    return readsSecrets || editsCode ? 'sensitive' : 'ordinary';
  }
  const searchesGuarded =
    (tool === 'grep' || tool === 'glob') && guarded.some(dir => isInside(followLinks(dir), path));
  return searchesGuarded ? 'forbidden' : 'sensitive';
}
