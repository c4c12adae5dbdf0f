import { SECOND } from '../limits';
import type { Account } from './identity';
import type { Enrollment } from './toolkit';

/** As Firebase Auth's REST API gives it. */
export interface User {
  localId: string;
  email?: string;
  displayName?: string;
  disabled?: boolean;
  passwordUpdatedAt?: number;
  validSince?: string;
  providerUserInfo?: { providerId: string }[];
  mfaInfo?: Enrollment[];
}

/** An app that revokes sessions, or lets people change their email, must not drop their links. */
function credentialsChangedAt(user: User): number {
  const hasPassword = user.providerUserInfo?.some(({ providerId }) => providerId === 'password');
  if (!hasPassword) return 0;
  return user.passwordUpdatedAt ?? Number(user.validSince ?? 0) * SECOND;
}

export function accountOf(user: User): Account {
  return {
    userId: user.localId,
    email: user.email,
    name: user.displayName,
    disabled: user.disabled ?? false,
    credentialsChangedAt: credentialsChangedAt(user),
    hasSecondFactor: Boolean(user.mfaInfo?.length),
  };
}
