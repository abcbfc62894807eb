import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import type { Runtime } from '../runtime.ts';
import { runScript } from '../shell/spawn-command.ts';
import { digest } from './digest.ts';
import { createSandboxDirectory, destroySandbox, directoryExists } from './sandbox-directory.ts';
import { withLock } from './with-lock.ts';

// Sandboxes copy `home` and `workspace`, so what is large and never edited moves out of them.
// The links are relative because `bootstrap` is beside `workspace` in every runtime.
const SEAL_SCRIPT = `
cd "$DRAFT"
rm -rf home/.npm
[ -z "$HAS_PROJECT" ] || rm -f workspace/project 2>/dev/null || rmdir workspace/project
mkdir bootstrap
if [ ! -L workspace/.harness-bootstrap ]; then
  for installed in workspace/.harness-bootstrap/*; do
    [ -d "$installed" ] && [ ! -L "$installed" ] || continue
    mv "$installed" bootstrap/
    ln -s "../../bootstrap/\${installed##*/}" "$installed"
  done
fi
mv "$DRAFT" "$TEMPLATE"`;

/** The directory that holds the result of `bootstrap`, which runs only if there is none yet. */
export async function ensureTemplate({
  runtime: { host, hasProject },
  store,
  identity,
  bootstrap,
  abortSignal,
}: {
  runtime: Runtime;
  store: string;
  identity: string;
  bootstrap: (directory: string) => Promise<void>;
  abortSignal?: AbortSignal;
}): Promise<string> {
  const template = posix.join(store, 'bootstraps', digest([identity, hasProject]));
  if (await directoryExists(host, template, abortSignal)) return template;

  await withLock(host, { path: `${template}.lock`, abortSignal }, async () => {
    if (await directoryExists(host, template, abortSignal)) return;

    const abandoned = await runScript(host, {
      action: 'look for interrupted bootstraps',
      command:
        'for draft in "$TEMPLATE".draft-*; do [ ! -d "$draft" ] || echo "${draft##*.}"; done',
      env: { TEMPLATE: template },
    });
    for (const suffix of abandoned.split('\n').filter(Boolean)) {
      await destroySandbox(host, `${template}.${suffix}`);
    }

    const draft = `${template}.draft-${randomUUID()}`;
    await createSandboxDirectory(host, { directory: draft });
    await bootstrap(draft);
    await runScript(host, {
      action: `cache the bootstrap in ${template}`,
      command: SEAL_SCRIPT,
      env: { DRAFT: draft, TEMPLATE: template, HAS_PROJECT: hasProject ? 'yes' : '' },
    });
  });
  return template;
}
