import type { TextStreamPart, ToolSet } from 'ai';
import { plain } from './plain-text.ts';

export function print(label: string, value: unknown): void {
  console.log(`${label}:`, plain(typeof value === 'string' ? value : JSON.stringify(value)));
}

/** Prints a turn as it happens and gives its text. A failed turn throws. */
export async function printStream<Tools extends ToolSet>(result: {
  fullStream: AsyncIterable<TextStreamPart<Tools>>;
}): Promise<string> {
  let text = '';
  for await (const part of result.fullStream) {
    if (part.type === 'error') throw part.error;
    if (part.type === 'tool-call') print(part.toolName, part.input);
    if (part.type === 'tool-result') print('result', part.output);
    if (part.type === 'text-end') process.stdout.write('\n');
    if (part.type !== 'text-delta') continue;
    process.stdout.write(plain(part.text));
    text += part.text;
  }
  return text;
}
