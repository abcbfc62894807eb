// The framework's identity of a bootstrap covers more than the harness: `workDir`, for one. So several
// templates need the same install. Before installing, the framework looks for a marker file, whose
// name tells which install it wants. If another template has that, it is hard-linked into place.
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

/** `build` ends by turning `draft` into a template. Until then, others that want its installs wait. */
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
