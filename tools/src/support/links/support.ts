import { Fault, type Assistant, type LinkSummary } from '@porchlight/shared/contract';
import type { OpenStore } from '../../cli/store-command';

const SHOWN_ID_LENGTH = 8;

/** Narrows `links revoke`. With neither, it ends all of the customer's links. */
export interface LinkChoice {
  assistant?: Assistant;
  link?: string;
}

function shownId({ id }: LinkSummary): string {
  return id.slice(0, SHOWN_ID_LENGTH);
}

function tableOf(links: LinkSummary[]): string {
  const lineOf = (id: string, assistant: string, since: string, locations: string): string =>
    [id.padEnd(SHOWN_ID_LENGTH), assistant.padEnd(9), since.padEnd(16), locations].join('  ');
  const lines = links.map((link) => {
    const since = link.createdAt.slice(0, 16).replace('T', ' ');
    const lastSeen = (link.refreshedAt ?? link.createdAt).slice(0, 10);
    const note = link.stale ? `  (stale: not refreshed since ${lastSeen})` : '';
    return lineOf(shownId(link), link.assistant, since, link.locations.join(', ') + note);
  });
  return [lineOf('Link', 'Assistant', 'Since (UTC)', 'Locations'), ...lines].join('\n');
}

async function userIdOf({ records, name }: OpenStore, email: string): Promise<string> {
  const userId = await records.findUserId(email);
  if (!userId) throw new Fault(`No account has the email ${email} (looked in ${name}).`);
  return userId;
}

export async function describeLinks(store: OpenStore, email: string): Promise<string> {
  const links = await store.records.listLinks(await userIdOf(store, email));
  if (links.length === 0) return `${email} has no links in ${store.name}.`;
  return `Links of ${email} in ${store.name}:\n${tableOf(links)}`;
}

export async function revokeLinks(
  store: OpenStore,
  email: string,
  choice: LinkChoice,
): Promise<string> {
  const isChosen = (link: LinkSummary): boolean =>
    link.assistant === (choice.assistant ?? link.assistant) &&
    shownId(link) === (choice.link ?? shownId(link));
  const ended = await store.records.revokeLinks(await userIdOf(store, email), isChosen);
  if (ended.length > 0) return `Ended in ${store.name}:\n${tableOf(ended)}`;
  if (choice.link !== undefined) {
    throw new Fault(
      `${email} has no link "${choice.link}". "porchlight links list" shows the ids.`,
    );
  }
  return `${email} has no such links to end in ${store.name}.`;
}
