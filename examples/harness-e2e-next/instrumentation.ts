const REFRESH_EVERY_MS = 10_000;

/** Starts the world's queue, and looks after the turns that are under way, whoever began them. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const { getWorld } = await import('workflow/runtime');
    await getWorld().start?.();
    const { refreshAll } = await import('./server/session.ts');
    // A chat that could not be refreshed is tried again at the next start, or when it is opened.
    const repeat = (withFailed: boolean): void =>
      void refreshAll({ withFailed })
        .catch(console.error)
        .finally(() => setTimeout(repeat, REFRESH_EVERY_MS, false).unref());
    repeat(true);
  }
}
