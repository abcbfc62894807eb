import type { ReactNode } from 'react';

const CLASSES: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk', I: 'hunk' };

/** The rule and the two path lines under each `Index:` line of a unified diff. */
const FILE_HEADER = /^=+\n--- .*\n\+\+\+ .*\n/gm;

export function Diff({ diff }: { diff: string }): ReactNode {
  const lines = diff.replaceAll(FILE_HEADER, '').trimEnd().split('\n');
  const isOneFile = lines.findLastIndex(line => line.startsWith('Index: ')) === 0;
  return (
    <pre className="diff">
      {lines.slice(isOneFile ? 1 : 0).map((line, index) => (
        <span key={index} className={CLASSES[line.charAt(0)]}>
          {line}
        </span>
      ))}
    </pre>
  );
}
