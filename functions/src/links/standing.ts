import type { LinkSummary } from '@porchlight/shared/contract';
import type { Backend } from '../backend';
import type { Account } from '../identity/identity';
import { transactJointly } from '../storage/joint-transactions';
import type { Grant, Link } from '../storage/records';
import { digest } from '../tokens';
import { endLinks, forgetUser, summaries } from './links';

type Ended<Reason extends string> = { ended: Reason };
type Standing = { account: Account } | Ended<'user-deleted' | 'user-disabled' | 'password-reset'>;

export interface Access {
  linkId: string;
  link: Link;
  account: Account;
  expiresAt: number;
}

/** Asks the identity service whether a sign-in still counts. Forgets a user who is gone. */
export async function checkGrant(backend: Backend, grant: Grant): Promise<Standing> {
  const account = await backend.identity.findAccount(grant.userId);
  if (!account || account.disabled) {
    await forgetUser(backend.store, grant.userId, backend.now());
    return { ended: account ? 'user-disabled' : 'user-deleted' };
  }
  const isOlderThanPassword = grant.signedInAt < account.credentialsChangedAt;
  if (isOlderThanPassword && backend.policy.endLinksOnPasswordReset) {
    return { ended: 'password-reset' };
  }
  return { account };
}

/** Ends the link for good if its sign-in no longer counts. */
async function checkLink(backend: Backend, id: string, link: Link): Promise<Standing> {
  const standing = await checkGrant(backend, link);
  if ('ended' in standing) await endLinks(backend.store, [id], backend.now());
  return standing;
}

/** Changes a link unless it has ended, which a plain write would undo. Says whether it had not. */
export function changeLink(
  { store }: Backend,
  id: string,
  changes: Partial<Link>,
): Promise<boolean> {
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
  changes?: Partial<Link>,
): Promise<Standing | Ended<'link-ended'>> {
  const isThere = !(link.unused || changes) || (await changeLink(backend, id, changes ?? {}));
  return isThere ? checkLink(backend, id, link) : { ended: 'link-ended' };
}

/** Oldest first. A password reset may have ended links that no assistant has used since. */
export async function standingLinks(backend: Backend, userId: string): Promise<LinkSummary[]> {
  const entries = await backend.store.ofUser('links', userId);
  entries.sort((one, other) => one.record.signedInAt - other.record.signedInAt);
  for (const [index, { id, record }] of entries.entries()) {
    if ('account' in (await checkLink(backend, id, record)))
      return summaries(entries.slice(index), backend.now());
  }
  return [];
}

export async function checkAccessToken(
  backend: Backend,
  token: string,
): Promise<Access | Ended<string>> {
  const access = await backend.store.get('accessTokens', digest(token));
  if (!access) return { ended: 'unknown-token' };
  if (access.expiresAt <= backend.now()) return { ended: 'expired-token' };

  const { linkId, expiresAt } = access;
  const link = await backend.store.get('links', linkId);
  if (!link) return { ended: 'link-ended' };
  // The link is kept, in case the config lost its assistant by mistake.
  if (!Object.hasOwn(backend.policy.assistants, link.assistant)) {
    return { ended: 'unknown-assistant' };
  }

  const standing = await admitLink(backend, linkId, link);
  return 'ended' in standing ? standing : { ...standing, linkId, link, expiresAt };
}
