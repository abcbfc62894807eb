'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useChatList } from './chat-list.tsx';

const LINKS = [
  { href: '/', section: '/chat', label: 'New chat' },
  { href: '/workflow', section: '/workflow', label: 'New workflow' },
  { href: '/history', section: '/history', label: 'History' },
];

export function Navigation(): ReactNode {
  const path = usePathname();
  const waiting = useChatList().chats?.filter(({ turn }) => turn === 'waiting').length;
  return (
    <nav>
      {LINKS.map(({ href, section, label }) => (
        <a key={href} href={href} aria-current={path.startsWith(section)}>
          {label}
          {href === '/history' && Boolean(waiting) && (
            <span className="count">{waiting} waiting</span>
          )}
        </a>
      ))}
    </nav>
  );
}
