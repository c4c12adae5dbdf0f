import type { EarlierLinks, LinkSummary, SomeLocations } from '@porchlight/shared/contract';
import type { Backend } from '../backend/backend';
import { linksInScope } from '../links/end-links';
import { standingLinks } from '../links/standing';
import type { Grant } from '../storage/records';
import { Refused } from './refusal';

const LINKS_LISTED = 3;
const LOCATIONS_LISTED = 20;

type Holder = Pick<Grant, 'userId' | 'assistant'>;

/** Oldest first. */
export async function earlierLinksOf(
  backend: Backend,
  { userId, assistant }: Holder,
): Promise<LinkSummary[]> {
  return (await standingLinks(backend, userId)).filter((link) => link.assistant === assistant);
}

/** `offered` are the ids of the locations whose names the screen has. */
export function describeEarlierLinks(
  links: LinkSummary[],
  offered: string[],
  maxLinks: number,
): EarlierLinks {
  function locationsOf(some: LinkSummary[]): SomeLocations {
    const unseen = new Set(offered);
    const ids = some.flatMap(({ locations }) => locations.filter((id) => unseen.delete(id)));
    const moreLocations = ids.length - LOCATIONS_LISTED;
    return {
      locations: ids.slice(0, LOCATIONS_LISTED),
      ...(moreLocations > 0 && { moreLocations }),
    };
  }

  if (links.length === 0) return {};
  const older = links.slice(0, -LINKS_LISTED);
  return {
    earlierLinks: links
      .slice(-LINKS_LISTED)
      .map((link) => ({ ...locationsOf([link]), createdAt: link.createdAt })),
    ...(older.length > 0 && { olderLinks: { ...locationsOf(older), count: older.length } }),
    ...(links.length >= maxLinks && { linkLimit: maxLinks }),
  };
}

/** Not one that was made since the sign-in, which the customer has not been shown. */
export async function linksToReplace(backend: Backend, grant: Grant): Promise<string[]> {
  return (await linksInScope(backend, grant))
    .filter(({ record }) => record.createdAt <= grant.signedInAt)
    .map(({ id }) => id);
}

/** The limit is met at consent, where the customer can be told. It never ends a link or fails a code. */
export async function checkRoomForLink(backend: Backend, holder: Holder): Promise<void> {
  const { maxLinks } = backend.policy;
  if ((await linksInScope(backend, holder)).length < maxLinks) return;
  // This asks Firebase Auth, since a password reset may have ended some of those.
  if ((await earlierLinksOf(backend, holder)).length < maxLinks) return;
  throw new Refused('too-many-links', 'too-many-links', `the limit is ${maxLinks}`);
}
