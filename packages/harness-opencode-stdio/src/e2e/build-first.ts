import { execFileSync } from 'node:child_process';

/** These tests run the build, not the source. Turbo rebuilds only what has changed. */
export default function setup(project) {
  const build = () =>
    void execFileSync('pnpm', ['--workspace-root', 'build'], { encoding: 'utf8' });
  build();
  project.onTestsRerun(build);
}
