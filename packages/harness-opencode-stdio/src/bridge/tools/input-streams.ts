import type { TurnEventOf } from '../../protocol/turn-event.ts';
import type { ToolInputDelta } from '../opencode/plugin-rpc.ts';
import type { ToolCall } from '../opencode/tool-calls.ts';
import type { TurnJournal } from '../store/turn-state.ts';

type Identity = Omit<TurnEventOf<'input-delta'>, 'type' | 'text'>;

interface InputStream {
  held: string;
  write?: (text: string) => void;
}

/**
 * Journals a tool's input while the model writes it. The plugin sees the input before OpenCode has
 * reported the text that precedes it. To keep that order, input is held until OpenCode announces the call.
 */
export class InputStreams {
  readonly #journal: TurnJournal;
  /** By OpenCode session and call id, for the latest response of each. */
  readonly #streams = new Map<string, Map<string, InputStream>>();

  constructor(journal: TurnJournal) {
    this.#journal = journal;
  }

  noteModelCall(openCodeSessionId: string): void {
    this.#streams.set(openCodeSessionId, new Map());
  }

  add({ openCodeSessionId, callId, text }: ToolInputDelta): void {
    const stream = this.#streamOf(openCodeSessionId, callId);
    if (stream.write) stream.write(text);
    else stream.held += text;
  }

  announce(call: ToolCall, identity: Identity, renames: Record<string, string> = {}): void {
    const stream = this.#streamOf(call.openCodeSessionId, call.callId);
    if (stream.write) return;
    const rename = createKeyRenamer(renames);
    stream.write = given => {
      const text = rename(given);
      if (text !== '') this.#journal.append({ type: 'input-delta', ...identity, text });
    };
    stream.write(stream.held);
  }

  #streamOf(openCodeSessionId: string, callId: string): InputStream {
    const streams = this.#streams.get(openCodeSessionId);
    const stream = streams?.get(callId) ?? { held: '' };
    streams?.set(callId, stream);
    return stream;
  }
}

/** Renames the keys of a flat JSON object that arrives in pieces. A key is held until it is whole. */
export function createKeyRenamer(renames: Record<string, string>): (piece: string) => string {
  const names = new Map(Object.entries(renames));
  if (names.size === 0) return piece => piece;
  let place: 'before-key' | 'key' | 'value' | 'string' | 'escape' = 'before-key';
  let key = '';

  return piece => {
    let output = '';
    for (const character of piece) {
      if (place === 'key' && character !== '"') {
        key += character;
        continue;
      }
      output += place === 'key' ? `${names.get(key) ?? key}"` : character;
      key = '';
      if (place === 'escape') place = 'string';
      else if (place === 'string' && character === '\\') place = 'escape';
      else if (place === 'value' && character === ',') place = 'before-key';
      else if (character === '"')
        place = place === 'before-key' ? 'key' : place === 'value' ? 'string' : 'value';
    }
    return output;
  };
}
