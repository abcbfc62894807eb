import * as v from 'valibot';

const progressSchema = v.object({
  type: v.literal('raw'),
  rawValue: v.object({
    type: v.literal('tool-progress'),
    toolCallId: v.string(),
    output: v.string(),
  }),
});

/**
 * Turns `tool-progress` parts into preliminary results of `bash`, which `useChat` shows and `raw`
 * parts it does not. Pipe `result.fullStream` through it on the way to `toUIMessageStream`.
 */
export function liveToolOutput<Part extends { type: string }>(): TransformStream<Part, Part> {
  return new TransformStream({
    transform(part, controller) {
      if (!v.is(progressSchema, part)) return controller.enqueue(part);
      const { toolCallId, output } = part.rawValue;
      const result = {
        type: 'tool-result',
        toolCallId,
        toolName: 'bash',
        output: { output },
        preliminary: true,
        providerExecuted: true,
      };
      controller.enqueue(result as unknown as Part);
    },
  });
}
