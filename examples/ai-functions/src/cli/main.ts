import { text } from 'node:stream/consumers';
import { OpenCodeStdioAuthError, OpenCodeStdioSettingsError } from '@ai-sdk/harness-opencode-stdio';
import { hasKey } from '../lib/keys.ts';
import { runConversation } from './conversation.ts';
import { runDemo } from './demo.ts';
import { EXIT, UsageError } from './exit-codes.ts';
import { Interrupts } from './interrupts.ts';
import { asksForRealModel, HELP, parseOptions, wantsJson } from './options.ts';
import { muteFrameworkLog } from './output/framework-log.ts';
import { createJsonReporter } from './output/json-reporter.ts';
import { createTextReporter } from './output/text-reporter.ts';

const reporter = wantsJson() ? createJsonReporter() : createTextReporter();
const interrupts = new Interrupts();

async function main(): Promise<number> {
  const options = parseOptions();
  if (options.help) {
    process.stdout.write(HELP);
    return EXIT.ok;
  }

  // The demo never reads stdin, which an unattended run may leave open for good.
  const isDemo = options.demo || !(hasKey() || asksForRealModel(options));
  if (!isDemo && !process.stdin.isTTY) options.prompt ??= await readPrompt();

  if (!process.env.HARNESS_DEBUG) muteFrameworkLog();
  interrupts.listen();
  return (isDemo ? runDemo : runConversation)({ options, reporter, interrupts });
}

async function readPrompt(): Promise<string> {
  const prompt = (await text(process.stdin)).trim();
  if (prompt) return prompt;
  throw new UsageError('There is no prompt. Pass one as an argument or on stdin, or use --demo.');
}

function fail(error: unknown): number {
  if (error !== interrupts.signal.reason) reporter.report({ type: 'error', error });
  const isUsage =
    error instanceof UsageError ||
    OpenCodeStdioAuthError.isInstance(error) ||
    OpenCodeStdioSettingsError.isInstance(error);
  return isUsage ? EXIT.usage : EXIT.failed;
}

const code = await main().catch(fail);
process.exitCode = interrupts.exitCode ?? code;
