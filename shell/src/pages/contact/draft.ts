import type { ContactMessage } from '@porchlight/shared/contract';
import { recall, remember } from '@porchlight/shared/ui';

export const DRAFT_KEY = 'contact-draft.v1';

interface Draft {
  /** By this the server knows a message that is sent again after a lost reply. */
  id: string;
  values?: ContactMessage;
}

export function currentDraft(): Draft {
  return recall<Draft>(DRAFT_KEY) ?? { id: crypto.getRandomValues(new Uint32Array(4)).join('-') };
}

export function saveDraft(values: ContactMessage): void {
  remember(DRAFT_KEY, { id: currentDraft().id, values });
}

/** The id stays, since a form that was opened again meanwhile may still send the same text. */
export function discardDraft(): void {
  remember(DRAFT_KEY, { id: currentDraft().id });
}
