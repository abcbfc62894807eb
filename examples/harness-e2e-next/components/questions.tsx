import type { HarnessV1QuestionsToolInput, HarnessV1QuestionsToolOutput } from '@ai-sdk/harness';
import type { ReactNode } from 'react';
import type { Answer, Part } from '../shared/protocol.ts';

type Question = HarnessV1QuestionsToolInput['questions'][number];

export function Questions(props: {
  part: Extract<Part, { type: 'tool-askUserQuestions' }>;
  onAnswer: ((answer: Answer) => void) | undefined;
}): ReactNode {
  const { part, onAnswer } = props;
  if (part.state !== 'input-available' && part.state !== 'output-available') return null;
  const { toolCallId, input, output } = part;
  const answer = (given: HarnessV1QuestionsToolOutput): void =>
    onAnswer?.({ type: 'answer', toolCallId, output: given });

  if (output) {
    return (
      <section className="card" aria-label="Questions">
        {input.questions.map(question => (
          <p key={question.id} className="question">
            {question.question} <strong>{describeAnswer(question, output)}</strong>
          </p>
        ))}
      </section>
    );
  }
  return (
    <form
      className="card asking"
      aria-label="Questions"
      onSubmit={event => {
        event.preventDefault();
        answer(readAnswers(input.questions, new FormData(event.currentTarget)));
      }}
    >
      {input.questions.map(question => (
        <fieldset key={question.id} className="question">
          <legend>{question.question}</legend>
          {question.options?.map(({ id, label, description }) => (
            <label key={id}>
              <input
                type={question.allowMultiple ? 'checkbox' : 'radio'}
                name={`option:${question.id}`}
                value={id}
              />
              {label} <small>{description}</small>
            </label>
          ))}
          {question.allowFreeForm && (
            <input name={`text:${question.id}`} aria-label="Own answer" placeholder="Own answer" />
          )}
        </fieldset>
      ))}
      <fieldset className="actions" disabled={!onAnswer}>
        <button type="button" onClick={() => answer({ action: 'declined' })}>
          Skip
        </button>
        <button className="primary">Answer</button>
      </fieldset>
    </form>
  );
}

function readAnswers(questions: Question[], form: FormData): HarnessV1QuestionsToolOutput {
  const values = (name: string): string[] =>
    form.getAll(name).filter((value): value is string => typeof value === 'string' && value !== '');
  const given = questions.flatMap(({ id }) => {
    const answer = { optionIds: values(`option:${id}`), freeform: values(`text:${id}`)[0] };
    return answer.optionIds.length > 0 || answer.freeform ? [[id, answer] as const] : [];
  });
  if (given.length === 0) return { action: 'declined' };
  const action = given.length === questions.length ? 'answered' : 'partially-answered';
  return { action, answers: Object.fromEntries(given) };
}

function describeAnswer(question: Question, output: HarnessV1QuestionsToolOutput): string {
  const answer = 'answers' in output ? output.answers[question.id] : undefined;
  if (!answer) return 'Skipped';
  const chosen = question.options?.filter(({ id }) => answer.optionIds.includes(id)) ?? [];
  return [...chosen.map(({ label }) => label), answer.freeform].filter(Boolean).join(', ');
}
