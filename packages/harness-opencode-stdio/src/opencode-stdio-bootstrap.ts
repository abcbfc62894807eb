import { createHash } from 'node:crypto';
import type { HarnessV1Bootstrap } from '@ai-sdk/harness';
import { shellQuote } from '@ai-sdk/harness/utils';
import { bridgeFiles, installFiles } from '#embedded';
import type { Settings } from './opencode-stdio-settings.ts';
import { HARNESS_ID } from './version.ts';

// The framework's error quotes a failed command in full, ahead of its stderr. So the commands that may
// fail are kept short.
const CHECK_NODE = `node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' || {
  echo "The sandbox needs Node.js 20 or later as 'node' on its PATH; found: $(node -v || echo none). A simulated shell such as just-bash cannot run OpenCode." >&2
  exit 1
}`;

const CHECK_RELAY_TOOLS = `for tool in dd env mkfifo mktemp; do command -v $tool >/dev/null || {
  echo "The sandbox needs '$tool' on its PATH. Add coreutils or BusyBox to its image." >&2
  exit 1
}; done`;

const CHECK_NPM = `command -v npm >/dev/null || {
  echo "The sandbox needs 'npm' on its PATH to install OpenCode. Add npm, or install OpenCode in its image and set openCodePath." >&2
  exit 1
}`;

// Appended to the installer's bundle, which then imports itself to call its own export.
const RUN_INSTALLER = `import(import.meta.url)
  .then(({ install }) => install(BRIDGE_FILES))
  .catch(error => { console.error(error.message); process.exit(1) })`;

// Makes one program, `install.mjs`, of the installer and all the files in `bridge.json`. Another session
// may be rewriting `bridge.json` at this moment, so it is read until it parses. No library is in the
// sandbox yet, so this script renames its result into place by itself.
const WRITE_INSTALLER = `let files;
for (const start = Date.now(); !files; ) {
  try { files = JSON.parse(fs.readFileSync("bridge.json", "utf8")) }
  catch (error) { if (Date.now() - start > 30000) throw error }
}
const draft = "install." + process.pid;
fs.writeFileSync(draft, [files["install.mjs"], "const BRIDGE_FILES = " + JSON.stringify(files), ${JSON.stringify(RUN_INSTALLER)}].join(";\\n"));
fs.renameSync(draft, "install.mjs")`;

const recipes = new Map<boolean, HarnessV1Bootstrap>();

/** Ships the bridge as one file and unpacks it into `<bootstrapDir>/runtime`, with OpenCode. */
export function createBootstrap({
  openCodePath,
}: Pick<Settings, 'openCodePath'>): HarnessV1Bootstrap {
  const installsOpenCode = openCodePath === undefined;
  const recipe = recipes.get(installsOpenCode) ?? buildRecipe(installsOpenCode);
  recipes.set(installsOpenCode, recipe);
  return recipe;
}

function buildRecipe(installsOpenCode: boolean): HarnessV1Bootstrap {
  const content = JSON.stringify({ ...bridgeFiles, ...(installsOpenCode && installFiles) });
  // Each build has its own directory. The framework remembers every bootstrap that it has run in a
  // sandbox, so after a downgrade it would skip the install and run the newer build's files.
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 16);
  const bootstrapDir = `.harness-bootstrap/${HARNESS_ID}-${hash}`;
  const checks = [CHECK_NODE, CHECK_RELAY_TOOLS, ...(installsOpenCode ? [CHECK_NPM] : [])];
  return {
    harnessId: HARNESS_ID,
    bootstrapDir,
    files: [{ path: `${bootstrapDir}/bridge.json`, content }],
    commands: [
      { command: checks.join('\n') },
      { command: `node -e ${shellQuote(WRITE_INSTALLER)}` },
      { command: 'node install.mjs' },
    ],
  };
}
