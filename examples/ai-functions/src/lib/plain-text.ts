// What a model or a command wrote must never act on the terminal.
import { stripVTControlCharacters } from 'node:util';

const CONTROLS = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;
const INVISIBLE = /(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Drops control sequences. One that is split between two calls loses its escape character. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replaceAll(CONTROLS, '');
}

/**
 * Spells out invisible characters as JSON escapes. Approvals need this: `plain` would hide the
 * content of a sequence, which a shell would still run.
 */
export function revealed(text: string): string {
  return text.replaceAll(INVISIBLE, character =>
    character
      .split('')
      .map(unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  );
}
