import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Chat } from '../../../components/chat.tsx';
import { readProjectName } from '../../../server/settings.ts';
import { chatIdSchema } from '../../../shared/protocol.ts';

export default async function ChatPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { data: id } = chatIdSchema.safeParse((await props.params).id);
  return id ? <Chat key={id} id={id} project={readProjectName()} /> : notFound();
}
