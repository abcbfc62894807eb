import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where everything of one session lives. All paths are absolute. */
export interface Layout {
  workDir: string;
  stateDir: string;
  /** The bridge's own files, and what the bootstrap installed. */
  runtimeDir: string;
  logFile: string;
  /** Says which format the log has. */
  versionFile: string;
  journalDir: string;
  inboxDir: string;
  /** The git directory that holds the snapshots of the work directory. */
  changesDir: string;
  skillsDir: string;
  /** OpenCode's home: its config, cache, log and history. */
  homeDir: string;
  anchorDir: string;
  /** An empty directory for the throwaway turn that readies OpenCode. */
  rehearsalDir: string;
  configFile: string;
  /** OpenCode's global config. */
  configDir: string;
  catalogueFile: string;
  historyFile: string;
  /** Where OpenCode keeps long tool output for the model to read. */
  toolOutputDir: string;
  /** Marks this session's processes, whichever daemon started them. */
  owner: string;
}

export function createLayout({ workDir, stateDir }: { workDir: string; stateDir: string }): Layout {
  const homeDir = join(stateDir, 'opencode');
  return {
    workDir,
    stateDir,
    runtimeDir: dirname(fileURLToPath(import.meta.url)),
    logFile: join(stateDir, 'session.jsonl'),
    versionFile: join(stateDir, 'session.json'),
    journalDir: join(stateDir, 'journal'),
    changesDir: join(stateDir, 'changes.git'),
    inboxDir: join(stateDir, 'inbox'),
    skillsDir: join(stateDir, 'skills'),
    homeDir,
    anchorDir: join(homeDir, 'anchor'),
    rehearsalDir: join(homeDir, 'rehearsal'),
    configFile: join(homeDir, 'config.json'),
    configDir: join(homeDir, 'config/opencode'),
    catalogueFile: join(homeDir, 'catalogue.json'),
    historyFile: join(homeDir, 'history.db'),
    toolOutputDir: join(homeDir, 'data/opencode/tool-output'),
    owner: createHash('sha256').update(stateDir).digest('hex').slice(0, 32),
  };
}
