import { text } from 'node:stream/consumers';
import { addAbortSignal } from 'node:stream';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Invocation } from '../agent.ts';
import { UsageError } from '../exit-codes.ts';

const SILENCE_MS = 3000;

/** The prompt with what is piped in. `undefined` means a chat, or no prompt where that `isOptional`. */
export async function readPrompt(
  { options, reporter, interrupts }: Invocation,
  { isOptional }: { isOptional: boolean },
): Promise<string | undefined> {
  const { stdin } = process;
  const { signal } = interrupts;
  if (stdin.isTTY) return options.prompt;

  // Scripts and CI runners often leave stdin open and never write to it.
  if ((options.prompt || isOptional) && !options.stdin) {
    const spoke = Promise.race([
      once(stdin, 'readable', { signal }),
      once(stdin, 'end', { signal }),
    ]);
    if (!(await Promise.race([spoke, sleep(SILENCE_MS, false, { ref: false })]))) {
      stdin.destroy();
      const message = `Nothing came on stdin in ${SILENCE_MS / 1000} s, so it is left out. Pass --stdin to wait for it, or < /dev/null not to.`;
      reporter.report({ type: 'warning', message });
      return options.prompt;
    }
  }
  const piped = stdin.readableEnded ? '' : await text(addAbortSignal(signal, stdin));
  const prompt = [options.prompt, piped.trim() && piped.trimEnd()].filter(Boolean).join('\n\n');
  if (prompt || isOptional) return prompt || undefined;
  const otherwise = options.resume ? 'resume on a terminal for a chat' : 'use --demo';
  throw new UsageError(`There is no prompt. Pass one as an argument or on stdin, or ${otherwise}.`);
}
