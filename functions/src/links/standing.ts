import type { LinkSummary } from '@porchlight/shared/contract';
import type { Backend } from '../backend';
import type { Account } from '../identity/identity';
import { transactJointly } from '../storage/joint-transactions';
import type { Grant, Link } from '../storage/records';
import type { Entry } from '../storage/store';
import { digest } from '../tokens';
import { endLink, forgetUser } from './end-links';
import { summaries } from './links';
import { hasNoRole, mayLink } from './locations';
import { endLostRole } from './role-changes';

type Denied<Reason extends string> = { denied: Reason };
type Standing = { account: Account } | Denied<'user-deleted' | 'user-disabled' | 'password-reset'>;

export interface Access {
  linkId: string;
  link: Link;
  account: Account;
  expiresAt: number;
}

/**
 * Firebase keeps no trace of an account that was disabled and then enabled. So that the result never
 * depends on whether we looked in between, being disabled suspends a link, and does not end it.
 */
function standingOf({ policy }: Backend, grant: Grant, account: Account | undefined): Standing {
  if (!account) return { denied: 'user-deleted' };
  const isOlderThanPassword = grant.signedInAt < account.credentialsChangedAt;
  if (isOlderThanPassword && policy.endLinksOnPasswordReset) return { denied: 'password-reset' };
  return account.disabled ? { denied: 'user-disabled' } : { account };
}

/** Forgets a user who is gone. */
async function accountOf(backend: Backend, userId: string): Promise<Account | undefined> {
  const account = await backend.identity.findAccount(userId);
  if (!account) await forgetUser(backend, userId, 'user-deleted');
  return account;
}

/** Asks the identity service whether a sign-in still counts. */
export async function checkGrant(backend: Backend, grant: Grant): Promise<Standing> {
  return standingOf(backend, grant, await accountOf(backend, grant.userId));
}

async function checkLink(
  backend: Backend,
  link: Entry<'links'>,
  account: Account | undefined,
): Promise<Standing> {
  const standing = standingOf(backend, link.record, account);
  if ('denied' in standing && standing.denied === 'password-reset') {
    await endLink(backend, link, { reason: standing.denied });
  }
  return standing;
}

/** Changes a link unless it has ended, which a plain write would undo. Says whether it had not. */
function markUsed({ store }: Backend, id: string, changes?: Partial<Link>): Promise<boolean> {
  return transactJointly(store, [['links', id]], (transaction) => {
    const current = transaction.get('links', id);
    if (current) transaction.put('links', id, { ...current, ...changes, unused: undefined });
    return current !== undefined;
  });
}

/** For a link whose token has just been shown, which proves that its assistant got it. */
export async function admitLink(
  backend: Backend,
  id: string,
  link: Link,
  changes?: Pick<Link, 'refreshedAt'>,
): Promise<Standing | Denied<'link-ended'>> {
  const isThere = !(link.unused || changes) || (await markUsed(backend, id, changes));
  if (!isThere) return { denied: 'link-ended' };
  return checkLink(backend, { id, record: link }, await accountOf(backend, link.userId));
}

/** Oldest first. A password reset may have ended links that no assistant has used since. */
export async function standingLinks(backend: Backend, userId: string): Promise<LinkSummary[]> {
  const links = await backend.store.ofUser('links', userId);
  if (links.length === 0) return [];
  const account = await accountOf(backend, userId);
  const standing: Entry<'links'>[] = [];
  for (const link of links) {
    if ('account' in (await checkLink(backend, link, account))) standing.push(link);
  }
  return summaries(standing, backend.now());
}

/** The link's locations in which its user may link now. One whose role is lost leaves it for good. */
export async function coveredLocations(backend: Backend, link: Link): Promise<string[]> {
  const { userId, locations: ids } = link;
  const { roles } = backend.policy;
  // Taken first, so that a consent which follows a new role is later.
  const at = backend.now();
  const found = await backend.locations.withIds(ids);
  const lost = ids.filter((id) => hasNoRole(found.get(id), userId, roles));
  if (lost.length > 0) await endLostRole(backend, { userId, locations: lost, at });
  return ids.filter((id) => mayLink(found.get(id), userId, roles));
}

export async function checkAccessToken(
  backend: Backend,
  token: string,
): Promise<Access | Denied<string>> {
  const access = await backend.store.get('accessTokens', digest(token));
  if (!access) return { denied: 'unknown-token' };
  if (access.expiresAt <= backend.now()) return { denied: 'expired-token' };

  const { linkId, expiresAt } = access;
  const link = await backend.store.get('links', linkId);
  if (!link) return { denied: 'link-ended' };
  // The link is kept, in case the config lost its assistant by mistake.
  if (!Object.hasOwn(backend.policy.assistants, link.assistant)) {
    return { denied: 'unknown-assistant' };
  }

  const standing = await admitLink(backend, linkId, link);
  return 'denied' in standing ? standing : { ...standing, linkId, link, expiresAt };
}
