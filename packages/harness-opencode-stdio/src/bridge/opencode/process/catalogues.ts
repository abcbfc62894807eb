import { join } from 'node:path';
import { BUNDLED_PROVIDERS } from '../../../protocol/catalogue.ts';
import type { TurnSetup } from '../../../protocol/turn-setup.ts';
import type { FileSystem } from '../../os/system.ts';
import type { Layout } from '../../store/layout.ts';
import { unwrap } from '../failures.ts';
import { PINNED_VERSION, type OpenCode } from './opencode.ts';

export type Catalogue = 'bundled' | 'full';

export function catalogueFor({ providers }: TurnSetup): Catalogue {
  const needsFull = providers.some(
    ({ id, catalogued }) => catalogued && !BUNDLED_PROVIDERS.includes(id),
  );
  return needsFull ? 'full' : 'bundled';
}

/** OpenCode reads its model catalogue once, when it first loads a directory, so the first choice stands. */
export class Catalogues {
  readonly #layout: Layout;
  readonly #fs: FileSystem;
  readonly #choices = new WeakMap<OpenCode, { wanted: Catalogue; ready: Promise<void> }>();

  constructor(layout: Layout, fs: FileSystem) {
    this.#layout = layout;
    this.#fs = fs;
  }

  chosenFor(openCode: OpenCode): Catalogue | undefined {
    return this.#choices.get(openCode)?.wanted;
  }

  async choose(openCode: OpenCode, wanted: Catalogue): Promise<void> {
    const choice = this.#choices.get(openCode) ?? { wanted, ready: this.#write(openCode, wanted) };
    this.#choices.set(openCode, choice);
    await choice.ready;
  }

  /** With no catalogue file, OpenCode falls back to the full one that is built into it. */
  async #write(openCode: OpenCode, wanted: Catalogue): Promise<void> {
    if (wanted === 'full' || !(await isPinned(openCode))) return;
    const { runtimeDir, catalogueFile } = this.#layout;
    this.#fs.copyFileSync(join(runtimeDir, 'catalogue.json'), catalogueFile);
  }
}

async function isPinned({ client, launch }: OpenCode): Promise<boolean> {
  if (launch.openCodePath === undefined) return true;
  return (await unwrap(client.global.health(), 'report its version')).version === PINNED_VERSION;
}
