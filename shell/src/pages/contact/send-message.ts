import type { ContactMessage } from '@porchlight/shared/contract';
import { callFunction } from '@porchlight/shared/firebase';
import type { ShellWords } from '../../layout/words';

export interface Outcome {
  tone: 'success' | 'error';
  text: string;
}

export async function sendMessage(
  message: ContactMessage,
  draftId: string,
  words: ShellWords,
): Promise<Outcome> {
  try {
    const reply = await callFunction('sendContactMessage', { ...message, draftId });
    if (reply.status === 'ok') return { tone: 'success', text: words('sent') };
    // The server's own `msg` is always in English.
    const { reason, retryAfter, msg } = reply;
    if (!retryAfter) return { tone: 'error', text: reason ? words('notSent') : msg };
    return { tone: 'error', text: words('sendLater', { minutes: Math.ceil(retryAfter / 60) }) };
  } catch {
    return { tone: 'error', text: words('notSent') };
  }
}
