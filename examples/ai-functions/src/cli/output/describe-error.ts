import { OpenCodeStdioUnknownModelError } from '@ai-sdk/harness-opencode-stdio';

/** The library's settings that this program has a way to set. */
const FLAGS: Record<string, string> = {
  '`maxCostUsd`': '--max-cost',
  '`maxSteps`': '--max-steps',
  "`modelTransport: 'sandbox'`": '--forward-key',
  '`model`': '--model',
  '`project`': '--dir',
};

const SETTING =
  /`(openCode[A-Z]|languageModel|modelInfo|modelTransport|trackChanges|trustProjectConfig|readHistory|files: |auth\b|provider`|isolation|root`|\w+TimeoutMs)/;

/** The library's advice is for programmers. Here it names the flags, and leaves out what has none. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return typeof error === 'string' ? error : JSON.stringify(error);
  // An error from a background task's log has kept only its name and its message.
  if (!/^AI_(Harness|OpenCodeStdio)/.test(error.name)) return error.message;
  const sentences = error.message
    .replaceAll(/`[^`]+`/g, name => FLAGS[name] ?? name)
    .split(/(?<=\.) (?=[A-Z])/)
    .map(sentence => (SETTING.test(sentence) ? `${sentence.split(/[,;] or /)[0]}.` : sentence));
  const advice =
    error.name === OpenCodeStdioUnknownModelError.errorName ? ['Choose another with --model.'] : [];
  return [...sentences.filter((sentence, at) => at === 0 || !SETTING.test(sentence)), ...advice]
    .join(' ')
    .replace('Call resumeSession()', 'Leave, and use --resume')
    .replace(' on the host', '')
    .replace('no rewind to redo', 'no /undo to redo')
    .replace('prompt, compaction or import', 'prompt or /compact');
}
