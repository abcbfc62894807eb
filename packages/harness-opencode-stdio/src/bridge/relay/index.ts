// The program that a relay runs when no daemon answers it. It exits once the session's daemon is ready.
import { ensureDaemon } from './ensure-daemon.ts';

try {
  const [stateDir = '', workDir] = process.argv.slice(2);
  await ensureDaemon({ stateDir, workDir: workDir || undefined });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
