import { isDeepStrictEqual } from 'node:util';
import type { AccountEntry } from './accounts-file';

const SALT = 'local';

/** A user as the Auth emulator holds it. It has more fields, which are saved as they are. */
export interface EmulatorUser {
  localId: string;
  email?: string;
  emailVerified?: boolean;
  displayName?: string;
  disabled?: boolean;
  salt?: string;
  passwordHash?: string;
  passwordUpdatedAt?: number;
  validSince?: string;
  lastLoginAt?: string;
  lastRefreshAt?: string;
  providerUserInfo?: { providerId: string; rawId: string; email?: string; displayName?: string }[];
  mfaInfo?: { mfaEnrollmentId: string; phoneInfo: string; unobfuscatedPhoneInfo: string }[];
}

function passwordFields(password: string, old?: EmulatorUser): Partial<EmulatorUser> {
  const hashWith = (salt?: string): string => `fakeHash:salt=${salt}:password=${password}`;
  if (old?.passwordHash === hashWith(old?.salt)) return {};

  // A first password is no reset: links that were imported for this user stay.
  const changedAt = old ? Date.now() : 0;
  return {
    salt: SALT,
    passwordHash: hashWith(SALT),
    passwordUpdatedAt: changedAt,
    validSince: String(Math.floor(changedAt / 1000)),
  };
}

/** The user that `entry` describes. What it does not mention stays as it was in `old`. */
export function emulatorUser(entry: AccountEntry, old?: EmulatorUser): EmulatorUser {
  const { uid, email, providers, smsFactors } = entry;
  const displayName = entry.displayName ?? old?.displayName;
  const identities = providers?.map((providerId) => ({
    providerId,
    rawId: `${providerId}-${uid}`,
    email,
    displayName,
  }));
  const phones = smsFactors?.map((phoneInfo, index) => ({
    mfaEnrollmentId: `${uid}-sms-${index}`,
    phoneInfo,
    unobfuscatedPhoneInfo: phoneInfo,
  }));
  return {
    ...old,
    ...passwordFields(entry.password, old),
    localId: uid,
    email,
    emailVerified: true,
    displayName,
    disabled: entry.disabled ?? false,
    providerUserInfo: identities ?? old?.providerUserInfo,
    ...(phones && { mfaInfo: phones.length > 0 ? phones : undefined }),
  };
}

/** Whether the two differ in more than the time of the last sign-in. */
export function differs(one?: EmulatorUser, other?: EmulatorUser): boolean {
  const lasting = (user?: EmulatorUser): unknown =>
    JSON.parse(JSON.stringify({ ...user, lastLoginAt: undefined, lastRefreshAt: undefined }));
  return !isDeepStrictEqual(lasting(one), lasting(other));
}
