/** JSON values and locks by key, which every server of the app shares. */
export interface Storage {
  read(key: string): Promise<unknown>;
  write(key: string, value: unknown): Promise<void>;
  remove(key: string): Promise<void>;
  keys(): Promise<string[]>;
  /** Gives the function that releases the lock, unless another has it. A holder's death releases it. */
  tryLock(key: string): Promise<(() => Promise<void>) | undefined>;
}
