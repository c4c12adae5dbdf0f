// A message on its way belongs to the tab, since the visitor may leave the form before the reply.
import type { ContactMessage } from '@porchlight/shared/contract';
import { remember, useRemembered } from '@porchlight/shared/ui';
import { useEffect, useEffectEvent } from 'react';
import type { ShellWords } from '../../layout/words';
import { contactSchema } from './contact-schema';
import { currentDraft, discardDraft } from './draft';
import { sendMessage, type Outcome } from './send-message';

const SENDING_KEY = 'contact-sending.v1';

interface Sending {
  values: ContactMessage;
  /** `hasMore` says that the draft has changed since. */
  outcome?: Outcome & { hasMore?: boolean };
}

let isUnderWay = false;
let hasSentHere = false;

/** Sends the saved draft's values. */
export async function send(values: ContactMessage, words: ShellWords): Promise<void> {
  if (isUnderWay) return;
  isUnderWay = hasSentHere = true;
  remember(SENDING_KEY, { values });
  const reply = await sendMessage(contactSchema(words).cast(values), currentDraft().id, words);
  isUnderWay = false;

  const draft = currentDraft().values;
  const names = Object.keys(values) as (keyof ContactMessage)[];
  const hasMore = reply.tone === 'success' && names.some((name) => draft?.[name] !== values[name]);
  if (reply.tone === 'success' && !hasMore) discardDraft();
  const text = hasMore ? `${reply.text} ${words('typedSince')}` : reply.text;
  remember(SENDING_KEY, { values, outcome: { ...reply, text, hasMore } });
}

export function forgetOutcome(): void {
  remember(SENDING_KEY, undefined);
}

/** The tab's last message, until the visitor has seen its outcome and moved on. */
export function useSending(words: ShellWords): Sending | undefined {
  const stored = useRemembered<Sending>(SENDING_KEY);
  // A reload cuts the request off, which looks like a failure. The server knows a repeat, so a
  // new document asks again, and nothing is stored twice.
  const isCutOff = !hasSentHere && stored?.outcome?.tone === 'error';
  const sending = isCutOff ? { values: stored.values } : stored;
  const resume = useEffectEvent(() => sending && !sending.outcome && send(sending.values, words));
  useEffect(() => void resume(), [stored]);

  const leave = useEffectEvent(() => sending?.outcome && forgetOutcome());
  useEffect(() => () => leave(), []);
  return sending;
}
