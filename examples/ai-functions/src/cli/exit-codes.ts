/** A signal ends the program with 128 plus its number instead, as in a shell. */
export const EXIT = { ok: 0, failed: 1, usage: 2, unattended: 3, capped: 4, waiting: 5 } as const;

/** The command line cannot be carried out as it stands. */
export class UsageError extends Error {}
