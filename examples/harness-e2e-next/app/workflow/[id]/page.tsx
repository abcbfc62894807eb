import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Chat } from '../../../components/chat.tsx';
import { runIdSchema } from '../../../shared/protocol.ts';

export default async function RunPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { data: id } = runIdSchema.safeParse((await props.params).id);
  return id ? <Chat key={id} id={id} /> : notFound();
}
