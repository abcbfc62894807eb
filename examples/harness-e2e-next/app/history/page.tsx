import type { ReactNode } from 'react';
import { History } from '../../components/history.tsx';
import { listChats } from '../../server/chat-store.ts';

export default async function HistoryPage(): Promise<ReactNode> {
  const chats = await listChats();
  return <History chats={chats.map(({ id, title, turn }) => ({ id, title, turn }))} />;
}
