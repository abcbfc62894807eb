import type { ReactNode } from 'react';

export function Title({ text }: { text: string }): ReactNode {
  return <title>{`${text} · OpenCode over stdio`}</title>;
}
