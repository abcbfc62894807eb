import type { InstantModel } from './instant-model.ts';

/** What every measurement shares. */
export interface Lab {
  root: string;
  model: InstantModel;
}

/** One session in a sandbox of its own. */
export interface Conversation {
  /** Marks its processes. */
  run: string;
  /** Plays a turn to its end, checks that it streamed `text`, and gives the time of its first delta. */
  ask(text: string): Promise<number>;
  close(): Promise<void>;
}

export const PROMPT = 'Go on.';

export async function using<Held extends Conversation, Result>(
  opening: Promise<Held>,
  use: (conversation: Held) => Promise<Result>,
): Promise<Result> {
  const conversation = await opening;
  try {
    return await use(conversation);
  } finally {
    await conversation.close();
  }
}
