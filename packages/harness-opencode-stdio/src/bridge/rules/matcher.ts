/** Compares one command, path or URL with the patterns of rules. */
export interface Matcher {
  /** For `allow`: the pattern describes all that would happen. */
  isCoveredBy(pattern: string): boolean;
  /** For `ask` and `deny`. It is `'maybe'` when that depends on a value that only the shell knows. */
  isCaughtBy(pattern: string): boolean | 'maybe';
}
