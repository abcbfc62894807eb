'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

/** Plain links, because leaving the document is what hangs up on a running turn. */
export function Navigation(): ReactNode {
  const isWorkflow = usePathname().startsWith('/workflow');
  return (
    <nav>
      <a href="/" aria-current={!isWorkflow}>
        New chat
      </a>
      <a href="/workflow" aria-current={isWorkflow}>
        New workflow
      </a>
    </nav>
  );
}
