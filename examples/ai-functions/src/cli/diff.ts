// /diff. It shows what was recorded, and says what was not.
import {
  OpenCodeStdioSettingsError,
  readChanges,
  readHistory,
  type HistoryTurn,
  type UntrackedFile,
} from '@ai-sdk/harness-opencode-stdio';
import { describeChanges, describeEditingCalls } from './output/describe-changes.ts';
import { textOf } from './output/describe.ts';
import { titleOf, type SessionContext } from './turn.ts';

export const WHY_UNRECORDED =
  'It ran without git or in an earlier version, so its changes were not recorded.';

/** The adapter refuses to read changes that no turn has recorded. */
function unlessUnrecorded(error: unknown): undefined {
  if (OpenCodeStdioSettingsError.isInstance(error)) return undefined;
  throw error;
}

/** Among recorded turns, the adapter lists one that was not as a failure for the whole project. */
const isWholeProject = ({ path }: UntrackedFile): boolean => path === '.';

export async function showDiff(context: SessionContext): Promise<void> {
  const { session, reporter } = context;
  const changes = await readChanges({ session }).catch(unlessUnrecorded);
  const { files = [], ignored = [], untracked = [], patchRefusal } = changes ?? {};
  const patch = patchRefusal === undefined ? changes?.patch : undefined;
  if (patch) reporter.report({ type: 'diff', patch });

  const missing = patchRefusal ? files : files.filter(({ path }) => ignored.includes(path));
  const rest = describeChanges(
    missing,
    untracked.filter(file => !isWholeProject(file)),
  );
  const heading = patchRefusal ? 'The diff is too large to show:' : 'Left out of the diff:';
  const notices = [
    ...(rest ? [`${heading}\n${rest}`] : []),
    ...(!changes || untracked.some(isWholeProject) ? await describeUnrecordedTurns(context) : []),
  ];
  if (!patch && notices.length === 0) notices.push('The agent has changed nothing.');
  for (const message of notices) reporter.report({ type: 'notice', message });
}

async function describeUnrecordedTurns({ session }: SessionContext): Promise<string[]> {
  const notices: string[] = [];
  for (const [at, turn] of (await readHistory({ session })).entries()) {
    const name = `Turn ${at + 1} (${titleOf(textOf(turn.messages[0]))})`;
    const changes = await readChanges({ session, turnId: turn.id }).catch(unlessUnrecorded);
    const gaps = describeChanges([], changes?.untracked.filter(isWholeProject) ?? []);
    if (!changes) notices.push(`${name} is not in the diff. ${WHY_UNRECORDED}${callsOf(turn)}`);
    else if (gaps) notices.push(`${name} may not be in the diff in full:\n${gaps}`);
  }
  return notices;
}

function callsOf({ messages }: HistoryTurn): string {
  const calls = describeEditingCalls(messages);
  return calls && `\nThese of its calls may have changed files:\n${calls}`;
}
