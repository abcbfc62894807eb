// Installs and builds the workspace. It runs before anything is installed, on Node 20 with only npm.
import { spawnSync } from 'node:child_process';

for (const command of ['npx -y pnpm@10.34.9 install --frozen-lockfile', 'pnpm build']) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
