import type { ContactMessage } from '@porchlight/shared/contract';
import { callFunction } from '@porchlight/shared/firebase';

export interface Outcome {
  tone: 'success' | 'error';
  text: string;
}

export async function sendMessage(message: ContactMessage, draftId: string): Promise<Outcome> {
  try {
    const reply = await callFunction('sendContactMessage', { ...message, draftId });
    if (reply.status !== 'ok') return { tone: 'error', text: reply.msg };
    return { tone: 'success', text: 'Contact form submit successfully!' };
  } catch {
    return {
      tone: 'error',
      text: 'We could not send your message. It is still here: check your connection and send it again.',
    };
  }
}
