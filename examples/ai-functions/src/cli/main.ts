import {
  OpenCodeStdioAuthError,
  OpenCodeStdioSettingsError,
  VERSION,
} from '@ai-sdk/harness-opencode-stdio';
import { hasKey } from '../lib/keys.ts';
import { runConversation } from './conversation.ts';
import { runDemo } from './demo.ts';
import { EXIT, UsageError } from './exit-codes.ts';
import { Interrupts } from './interrupts.ts';
import { deleteSession, listSessions } from './manage-sessions.ts';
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

  if (options.version) {
    process.stdout.write(`${VERSION}\n`);
    return EXIT.ok;
  }
  if (options.list) return listSessions(reporter);
  if (options.delete) return deleteSession(options.delete, reporter);

  // The demo never reads stdin, which an unattended run may leave open for good.
  const isDemo = options.demo || !(hasKey() || asksForRealModel(options));
  if (!process.env.HARNESS_DEBUG) muteFrameworkLog();
  interrupts.listen();
  return (isDemo ? runDemo : runConversation)({ options, reporter, interrupts });
}

function fail(error: unknown): number {
  if (
    ![error, (error as Error | undefined)?.cause].some(
      cause => cause !== undefined && cause === interrupts.signal.reason,
    )
  )
    reporter.report({ type: 'error', error });
  const isUsage =
    error instanceof UsageError ||
    OpenCodeStdioAuthError.isInstance(error) ||
    OpenCodeStdioSettingsError.isInstance(error);
  return isUsage ? EXIT.usage : EXIT.failed;
}

const code = await main().catch(fail);
process.exitCode = interrupts.exitCode ?? code;
