import type { ContactMessage } from '@porchlight/shared/contract';
import type { LocalEnvironment } from '../environment';
import { requestSite } from '../oauth-client/site-request';

type InboxMessage = ContactMessage & { id: string; receivedAt: string };

/** What a live site would send: codes and links that are not used yet, and messages. Newest first. */
export interface Inbox {
  texts: { phoneNumber: string; code: string }[];
  resets: { email: string; oobLink: string; requestType: string }[];
  messages: InboxMessage[];
  /** Where a live site would post the messages. */
  webhookUrl: string | null;
}

export async function readInbox(
  { messages, webhookUrl }: Pick<Inbox, 'messages' | 'webhookUrl'>,
  { origins, firebase }: LocalEnvironment,
): Promise<Inbox> {
  async function list<Entry>(name: string): Promise<Entry[]> {
    const address = new URL(`/emulator/v1/projects/${firebase.projectId}/${name}`, origins.shell);
    return ((await requestSite(address)).json[name] as Entry[]).toReversed();
  }
  const [texts, emails] = await Promise.all([
    list<Inbox['texts'][number]>('verificationCodes'),
    list<Inbox['resets'][number]>('oobCodes'),
  ]);
  return {
    texts,
    resets: emails.filter(({ requestType }) => requestType === 'PASSWORD_RESET'),
    messages,
    webhookUrl,
  };
}
