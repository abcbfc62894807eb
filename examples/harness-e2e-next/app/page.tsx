import { randomUUID } from 'node:crypto';
import { redirect } from 'next/navigation';

export default function NewChatPage(): never {
  redirect(`/chat/${randomUUID()}`);
}
