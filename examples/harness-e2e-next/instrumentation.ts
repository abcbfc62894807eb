const REVIVE_EVERY_MS = 3000;

/** Starts the world's queue, and picks up the runs that a dead server has left unfinished. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const { getWorld } = await import('workflow/runtime');
    await getWorld().start?.();
    const { reviveStalledRuns } = await import('./server/runs.ts');
    setInterval(() => void reviveStalledRuns().catch(console.error), REVIVE_EVERY_MS).unref();
  }
}
