import { openRecords, type ReceivedMessage } from '@porchlight/functions';
import type { LocalEnvironment } from '../local/environment';
import { requestSite } from '../oauth-client/site-request';
import type { Workspace } from '../workspace/workspace';

const MESSAGES_SHOWN = 20;

/** What a live site would send: codes and links that are not used yet, and messages. Newest first. */
export interface Inbox {
  texts: { phoneNumber: string; code: string }[];
  resets: { email: string; oobLink: string; requestType: string }[];
  messages: ReceivedMessage[];
  /** Where a live site would post the messages. */
  webhookUrl: string | null;
}

async function newestMessages(workspace: Workspace): Promise<ReceivedMessage[]> {
  const records = await openRecords(workspace, { production: false });
  let newest: ReceivedMessage[] = [];
  try {
    for await (const message of records.messages())
      newest = [message, ...newest].slice(0, MESSAGES_SHOWN);
    return newest;
  } finally {
    await records.close();
  }
}

export async function readInbox(
  workspace: Workspace,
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
    messages: await newestMessages(workspace),
    webhookUrl: workspace.config.contact.webhookUrl,
  };
}
