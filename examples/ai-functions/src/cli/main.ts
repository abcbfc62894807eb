import { VERSION } from '@ai-sdk/harness-opencode-stdio';
import { hasKey } from '../lib/keys.ts';
import { runConversation } from './conversation.ts';
import { runDemo } from './demo.ts';
import { EXIT } from './exit-codes.ts';
import { reportFailure } from './failure.ts';
import { HELP } from './flags/help.ts';
import { asksForRealModel, parseOptions, wantsJson } from './flags/options.ts';
import { Interrupts } from './interrupts.ts';
import { muteFrameworkLog } from './output/framework-log.ts';
import { createJsonReporter } from './output/json-reporter.ts';
import { createTextReporter } from './output/text-reporter.ts';
import { deleteSession, listSessions, stopSession } from './sessions/manage.ts';

const args = process.argv.slice(2);
const reporter = wantsJson(args) ? createJsonReporter() : createTextReporter();
const interrupts = new Interrupts();
interrupts.listenForClosedOutput();

async function main(): Promise<number> {
  const options = parseOptions(args);
  if (options.help) {
    process.stdout.write(HELP);
    return EXIT.ok;
  }

  if (options.version) {
    process.stdout.write(`${VERSION}\n`);
    return EXIT.ok;
  }
  if (options.list) return listSessions(reporter);
  if (options.stop) return stopSession(options.stop, reporter);
  if (options.delete) return deleteSession(options.delete, reporter);

  // The demo never reads stdin, which an unattended run may leave open for good.
  const isDemo = options.demo || !(hasKey() || asksForRealModel(options));
  if (!process.env.HARNESS_DEBUG) muteFrameworkLog();
  interrupts.listenForSignals();
  return (isDemo ? runDemo : runConversation)({ options, reporter, interrupts });
}

const code = await main().catch((error: unknown) =>
  reportFailure(error, reporter, interrupts.signal),
);
process.exitCode = interrupts.exitCode ?? code;
