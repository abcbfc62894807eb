import type { ReactNode } from 'react';
import { ChatListProvider } from '../components/chat-list.tsx';
import { Navigation } from '../components/navigation.tsx';
import { readSettings } from '../server/settings.ts';
import './styles.css';

// The settings are known only when the server starts.
export const dynamic = 'force-dynamic';

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  const { scriptedAuth, model = "The provider's default model", isolation } = readSettings();
  return (
    <html lang="en">
      <body>
        <ChatListProvider>
          <header className="top">
            <strong>OpenCode over stdio</strong>
            <Navigation />
            <span className="badge">
              {scriptedAuth ? 'Scripted model: no API key is set' : model}
            </span>
            <span className={isolation === 'none' ? 'badge warning' : 'badge'}>
              {isolation === 'none' ? 'No isolation' : 'bubblewrap'}
            </span>
          </header>
          {children}
        </ChatListProvider>
      </body>
    </html>
  );
}
