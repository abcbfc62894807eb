import type { HarnessV1QuestionsToolInput, HarnessV1QuestionsToolOutput } from '@ai-sdk/harness';
import { plain } from '../../lib/plain-text.ts';
import type { Terminal } from './terminal.ts';

type Question = HarnessV1QuestionsToolInput['questions'][number];
type Answer = { optionIds: string[]; freeform?: string };

export async function askQuestions(
  terminal: Terminal,
  { questions }: HarnessV1QuestionsToolInput,
  signal: AbortSignal,
): Promise<HarnessV1QuestionsToolOutput> {
  const answers: Record<string, Answer> = {};
  for (const question of questions) {
    const choices = (question.options ?? []).map(
      ({ label, description }, at) =>
        `  ${at + 1}. ${label}${description ? `: ${description}` : ''}`,
    );
    process.stderr.write(plain(`? ${[question.question, ...choices].join('\n')}\n`));
    const numbers = question.allowMultiple ? 'Numbers' : 'A number';
    const reply = await terminal.ask(`${numbers}, your own words, or Enter to skip: `, signal);
    if (reply === undefined) return { action: 'cancelled' };
    if (reply) answers[question.id] = toAnswer(question, reply);
  }
  const count = Object.keys(answers).length;
  if (count === 0) return { action: 'declined' };
  return { action: count === questions.length ? 'answered' : 'partially-answered', answers };
}

function toAnswer({ options = [], allowMultiple }: Question, reply: string): Answer {
  const words = allowMultiple ? reply.split(/[\s,]+/) : [reply];
  const optionIds = words.flatMap(word => options[Number(word) - 1]?.id ?? []);
  return optionIds.length === words.length ? { optionIds } : { optionIds: [], freeform: reply };
}
