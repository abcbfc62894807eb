import { OpenCodeStdioUnknownModelError } from '@ai-sdk/harness-opencode-stdio';
import { HarnessError } from '@ai-sdk/harness';

/** The library's settings that this program has a way to set. */
const FLAGS: Record<string, string> = {
  '`maxCostUsd`': '--max-cost',
  '`maxSteps`': '--max-steps',
  "`modelTransport: 'sandbox'`": '--forward-key',
  '`model`': '--model',
  '`force: true`': '/undo force',
  '`force`': '/undo force',
  '`project`': '--dir',
};

const SETTING =
  /`(openCode[A-Z]|languageModel|modelInfo|modelTransport|trackChanges|trustProjectConfig|readHistory|files: |auth\b|provider`|isolation|root`|\w+TimeoutMs)/;

/** The library's advice is for programmers. Here it names the flags, and leaves out what has none. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return typeof error === 'string' ? error : JSON.stringify(error);
  if (!HarnessError.isInstance(error)) return error.message;
  const sentences = error.message
    .replaceAll(/`[^`]+`/g, name => FLAGS[name] ?? name)
    .split(/(?<=\.) (?=[A-Z])/)
    .map(sentence => (SETTING.test(sentence) ? `${sentence.split(/[,;] or /)[0]}.` : sentence));
  const advice = OpenCodeStdioUnknownModelError.isInstance(error)
    ? ['Choose another with --model.']
    : [];
  return [...sentences.filter((sentence, at) => at === 0 || !SETTING.test(sentence)), ...advice]
    .join(' ')
    .replace(' on the host', '');
}
