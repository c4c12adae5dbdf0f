import type { LocalEnvironment } from '../local/environment';
import { requestSite } from '../oauth-client/site-request';

/** What the Auth emulator holds in place of sending it, and that is not used yet. Newest first. */
export interface Inbox {
  texts: { phoneNumber: string; code: string }[];
  resets: { email: string; oobLink: string; requestType: string }[];
}

export async function readInbox({ origins, firebase }: LocalEnvironment): Promise<Inbox> {
  async function list<Entry>(name: string): Promise<Entry[]> {
    const address = new URL(`/emulator/v1/projects/${firebase.projectId}/${name}`, origins.shell);
    return ((await requestSite(address)).json[name] as Entry[]).toReversed();
  }
  const [texts, emails] = await Promise.all([
    list<Inbox['texts'][number]>('verificationCodes'),
    list<Inbox['resets'][number]>('oobCodes'),
  ]);
  return { texts, resets: emails.filter(({ requestType }) => requestType === 'PASSWORD_RESET') };
}
