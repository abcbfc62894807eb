// Maps OpenCode's `question` tool to the framework's `askUserQuestions` and back.
import type { HarnessV1QuestionsToolInput } from '@ai-sdk/harness';
import * as v from 'valibot';

const nonEmpty = v.pipe(v.string(), v.nonEmpty());

const nativeInputSchema = v.object({
  questions: v.pipe(
    v.array(
      v.object({
        question: nonEmpty,
        header: v.string(),
        options: v.array(v.object({ label: nonEmpty, description: v.string() })),
        multiple: v.optional(v.boolean()),
      }),
    ),
    v.nonEmpty(),
  ),
});

const outputSchema = v.variant('action', [
  v.object({
    action: v.picklist(['answered', 'partially-answered']),
    answers: v.record(
      v.string(),
      v.object({ optionIds: v.array(v.string()), freeform: v.optional(v.string()) }),
    ),
  }),
  v.object({ action: v.picklist(['declined', 'cancelled']) }),
]);

/** `undefined` when the model's input is not a valid set of questions. */
export function toHostQuestions(input: unknown): HarnessV1QuestionsToolInput | undefined {
  if (!v.is(nativeInputSchema, input)) return undefined;
  return {
    allowPartialAnswers: true,
    questions: input.questions.map(({ question, header, options, multiple }, index) => ({
      id: `question-${index + 1}`,
      question,
      header,
      options: options.map((option, at) => ({ ...option, id: `option-${at + 1}` })),
      allowMultiple: multiple ?? false,
      allowFreeForm: true,
    })),
  };
}

/** The labels chosen for each question, or why the model gets none. */
export function toNativeAnswers(
  input: HarnessV1QuestionsToolInput,
  output: unknown,
): { answers: string[][] } | { refusal: string } {
  if (!v.is(outputSchema, output)) {
    return { refusal: `The questions were not answered. The reply was: ${JSON.stringify(output)}` };
  }
  if (!('answers' in output)) {
    const verb = output.action === 'declined' ? 'declined to answer' : 'cancelled';
    return { refusal: `The user ${verb} the questions.` };
  }
  return {
    answers: input.questions.map(({ id, options }) => {
      const { optionIds = [], freeform } = output.answers[id] ?? {};
      const labels = optionIds.map(chosen => options?.find(o => o.id === chosen)?.label ?? chosen);
      return freeform ? [...labels, freeform] : labels;
    }),
  };
}
