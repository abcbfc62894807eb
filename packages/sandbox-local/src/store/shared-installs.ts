// The framework's identity for a bootstrap covers more than the harness, such as `workDir`. So several
// templates can need the same install of a harness. Before it installs one, the framework reads a
// marker file whose name identifies that install. We intercept the read and, if another template has
// the marker, hard-link its install into place. The framework then finds the marker and skips the work.
import { posix } from 'node:path';
import type { OpenChannel } from '../shell/channel.ts';
import { runScript } from '../shell/spawn-command.ts';
import { digest } from './digest.ts';
import { takeLock } from './with-lock.ts';

export type BeforeRead = (path: string) => Promise<void>;

const MARKER =
  /\/(workspace|home\/\.ai-sdk-harness)\/\.harness-bootstrap\/(\w[^/]*)\/(\.bootstrap-\w+\.ok)$/;

const LINK_INSTALL = `
[ ! -e "$TARGET" ] || exit 0
for marker in "$CACHE"/????????????????????????/bootstrap/"$NAME/$MARKER"; do
  [ -f "$marker" ] || continue
  mkdir -p "\${TARGET%/*}"
  # If the source was pruned meanwhile, the copy may lack files, and the harness installs afresh.
  if cp -al "\${marker%/*}" "$TARGET" && [ -f "$marker" ]; then exit 0; fi
  rm -rf "$TARGET"
done`;

/**
 * Runs `build`, which must end by turning `draft` into a template. Other builds that need one of the
 * same installs wait until then, so that they can share it.
 */
export async function shareInstalls(
  { host, draft, abortSignal }: { host: OpenChannel; draft: string; abortSignal?: AbortSignal },
  build: (beforeRead: BeforeRead) => Promise<void>,
): Promise<void> {
  const cache = posix.dirname(draft);
  const releases = new Map<string, () => Promise<void>>();
  try {
    await build(async path => {
      const [, place = '', name = '', marker] = MARKER.exec(path) ?? [];
      const lock = posix.join(cache, `install-${digest([name, marker])}.lock`);
      if (marker === undefined || releases.has(lock)) return;
      releases.set(lock, await takeLock(host, { path: lock, abortSignal }));
      await runScript(host, {
        action: `share the install ${name}`,
        command: LINK_INSTALL,
        env: {
          CACHE: cache,
          NAME: name,
          MARKER: marker,
          TARGET: posix.join(draft, place, '.harness-bootstrap', name),
        },
        abortSignal,
      });
    });
  } finally {
    for (const release of releases.values()) await release();
  }
}
