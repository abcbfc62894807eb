/** Skips a test whose system program is missing, except in CI, where that is a broken set-up. */
export function requireProgram(
  context: { skip(note: string): unknown },
  name: string,
  available: boolean,
): void {
  if (available) return;
  if (process.env.CI) throw new Error(`${name} is required in CI and does not work here.`);
  context.skip(`${name} is not available on this machine`);
}
