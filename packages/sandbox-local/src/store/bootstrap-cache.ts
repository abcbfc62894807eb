import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import type { Runtime } from '../runtime.ts';
import type { OpenChannel } from '../shell/channel.ts';
import { runScript } from '../shell/spawn-command.ts';
import { digest } from './digest.ts';
import { createSandboxDirectory, destroySandbox, directoryExists } from './sandbox-directory.ts';
import { shareInstalls, type BeforeRead } from './shared-installs.ts';
import { withLock } from './with-lock.ts';

// Turns a draft into a template. Each sandbox gets a copy of its `home` and `workspace`, so the large
// installs that nobody edits move to `bootstrap`, which all share, and leave links behind. The links
// are relative, because `bootstrap` lies beside `workspace` in every runtime.
const SEAL_SCRIPT = `
cd "$DRAFT"
rm -rf home/.npm
[ -z "$HAS_PROJECT" ] || rm -f workspace/project 2>/dev/null || rmdir workspace/project
mkdir bootstrap
move_out() {
  [ ! -L "$1" ] && [ ! -L "\${1%/*}" ] || return 0
  for installed in "$1"/*; do
    [ -d "$installed" ] && [ ! -L "$installed" ] && [ ! -e "bootstrap/\${installed##*/}" ] || continue
    mv "$installed" bootstrap/
    ln -s "$2/bootstrap/\${installed##*/}" "$installed"
  done
}
move_out workspace/.harness-bootstrap ../..
move_out home/.ai-sdk-harness/.harness-bootstrap ../../..
mv "$DRAFT" "$TEMPLATE"`;

type TemplateOptions = {
  runtime: Runtime;
  store: string;
  identity: string;
  bootstrap: (directory: string, beforeRead: BeforeRead) => Promise<void>;
  abortSignal?: AbortSignal;
};

/**
 * Gives `use` the directory that holds the result of `bootstrap`, which runs only if there is none
 * yet. The directory is not pruned meanwhile.
 */
export async function withTemplate<T>(
  { runtime: { host, hasProject }, store, identity, bootstrap, abortSignal }: TemplateOptions,
  use: (template: string) => Promise<T>,
): Promise<T> {
  const template = posix.join(store, 'bootstraps', digest([identity, hasProject]));
  return withLock(host, { path: `${template}.lock`, abortSignal }, async () => {
    if (await directoryExists(host, template, abortSignal)) return use(template);

    await deleteDrafts(host, template);
    const draft = `${template}.draft-${randomUUID()}`;
    await createSandboxDirectory(host, { directory: draft });
    await shareInstalls({ host, draft, abortSignal }, async beforeRead => {
      await bootstrap(draft, beforeRead);
      await runScript(host, {
        action: `cache the bootstrap in ${template}`,
        command: SEAL_SCRIPT,
        env: { DRAFT: draft, TEMPLATE: template, HAS_PROJECT: hasProject ? 'yes' : '' },
      });
    });
    return use(template);
  });
}

async function namesIn(host: OpenChannel, directory: string): Promise<string[]> {
  const listing = await runScript(host, {
    action: `list ${directory}`,
    command: 'cd "$DIRECTORY"; printf "%s\\n" *',
    env: { DIRECTORY: directory },
  });
  return listing.split('\n').filter(Boolean);
}

/** Call it under the template's lock. No draft is being built then, so any that exists was interrupted. */
async function deleteDrafts(host: OpenChannel, template: string): Promise<void> {
  const { dir, base } = posix.parse(template);
  for (const name of await namesIn(host, dir)) {
    if (name.startsWith(`${base}.`) && name !== `${base}.lock`)
      await destroySandbox(host, posix.join(dir, name));
  }
}

const IS_UNUSED = `
[ -d "$TEMPLATE" ] || exit 0
for link in "$STORE"/sandboxes/*/bootstrap; do
  [ ! "$link" -ef "$TEMPLATE/bootstrap" ] || exit 0
done
echo unused`;

/** Deletes the templates that no sandbox was made from, and gives their directories. */
export async function pruneTemplates(
  host: OpenChannel,
  store: string,
  abortSignal?: AbortSignal,
): Promise<string[]> {
  const cache = posix.join(store, 'bootstraps');
  const names = (await namesIn(host, cache)).flatMap(name => /^[\da-f]{24}/.exec(name) ?? []);
  const removed: string[] = [];
  for (const name of new Set(names)) {
    const template = posix.join(cache, name);
    await withLock(host, { path: `${template}.lock`, abortSignal }, async () => {
      await deleteDrafts(host, template);
      const env = { STORE: store, TEMPLATE: template };
      if (
        !(await runScript(host, { action: `see what uses ${template}`, command: IS_UNUSED, env }))
      )
        return;
      await destroySandbox(host, template);
      removed.push(template);
    });
  }
  return removed;
}
