'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

const LINKS = [
  { href: '/', section: '/chat', label: 'New chat' },
  { href: '/workflow', section: '/workflow', label: 'New workflow' },
  { href: '/history', section: '/history', label: 'History' },
];

export function Navigation(): ReactNode {
  const path = usePathname();
  return (
    <nav>
      {LINKS.map(({ href, section, label }) => (
        <a key={href} href={href} aria-current={path.startsWith(section)}>
          {label}
        </a>
      ))}
    </nav>
  );
}
