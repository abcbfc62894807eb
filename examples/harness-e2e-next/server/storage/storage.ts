import type { SessionStore } from '@ai-sdk/harness-opencode-stdio';

/** A lock whose holder has not renewed it for this long is free. */
export const LEASE_MS = 8000;

export interface Lock {
  /** Throws once the lock may have gone to someone else. */
  assertHeld(): void;
  release(): Promise<void>;
}

/** What every server of the app shares. A chat's entry is JSON text. */
export interface Storage {
  read(id: string): Promise<string | undefined>;
  readAll(): Promise<{ id: string; entry: string }[]>;
  write(id: string, entry: string): Promise<void>;
  /** Removes the entry and the stored session. */
  remove(id: string): Promise<void>;
  sessionStore(id: string): SessionStore;
  tryLock(id: string): Promise<Lock | undefined>;
}
