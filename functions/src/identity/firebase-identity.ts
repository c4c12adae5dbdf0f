import { messageOf } from '@porchlight/shared/contract';
import type { App } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import { SECOND } from '../limits';
import type { Account, Identity, PasswordCheck, TokenCheck } from './identity';

const HOST = 'identitytoolkit.googleapis.com';
const TIMEOUT = 30 * SECOND;

const PASSWORD_ERRORS: Record<string, PasswordCheck> = {
  INVALID_LOGIN_CREDENTIALS: { verdict: 'wrong' },
  EMAIL_NOT_FOUND: { verdict: 'wrong' },
  INVALID_PASSWORD: { verdict: 'wrong' },
  INVALID_EMAIL: { verdict: 'wrong' },
  USER_DISABLED: { verdict: 'disabled' },
  TOO_MANY_ATTEMPTS_TRY_LATER: { verdict: 'throttled' },
};

const TOKEN_ERRORS: Record<string, TokenCheck> = {
  'auth/argument-error': { verdict: 'invalid' },
  'auth/invalid-id-token': { verdict: 'invalid' },
  'auth/invalid-uid': { verdict: 'invalid' },
  'auth/id-token-expired': { verdict: 'invalid' },
  'auth/user-not-found': { verdict: 'invalid' },
  'auth/id-token-revoked': { verdict: 'revoked' },
  'auth/user-disabled': { verdict: 'disabled' },
};

/** The Admin SDK gives a failed fetch of Google's keys a bad token's code. Only the text differs. */
const KEY_FETCH_FAILURE = /^Error (fetching public keys|while making request)/;

interface User {
  localId: string;
  email?: string;
  displayName?: string;
  disabled?: boolean;
  passwordUpdatedAt?: number;
  validSince?: string;
  providerUserInfo?: { providerId: string }[];
}

interface Reply {
  error?: { message?: string };
  localId?: string;
  email?: string;
  idToken?: string;
  mfaPendingCredential?: string;
  users?: User[];
}

function unexpected(method: string, reply: Reply): Error {
  return new Error(`Firebase Auth's ${method} answered ${reply.error?.message ?? 'nonsense'}`);
}

/** An app that revokes sessions, or lets people change their email, must not drop their links. */
function credentialsChangedAt(user: User): number {
  const hasPassword = user.providerUserInfo?.some(({ providerId }) => providerId === 'password');
  if (!hasPassword) return 0;
  return user.passwordUpdatedAt ?? Number(user.validSince ?? 0) * SECOND;
}

/** Uses the REST API where the Admin SDK cannot check a password or say when it changed. */
export class FirebaseIdentity implements Identity {
  constructor(
    private readonly app: App,
    private readonly options: { apiKey: string; emulatorHost?: string },
  ) {}

  async checkPassword(email: string, password: string): Promise<PasswordCheck> {
    const key = encodeURIComponent(this.options.apiKey);
    const body = { email, password, returnSecureToken: true };
    const reply = await this.post(`accounts:signInWithPassword?key=${key}`, body);
    if (reply.idToken && reply.localId) {
      return { verdict: 'accepted', userId: reply.localId, email: reply.email ?? email };
    }
    if (reply.mfaPendingCredential) return { verdict: 'second-factor' };

    // The code may be followed by " : some text".
    const refusal = PASSWORD_ERRORS[reply.error?.message?.split(' ')[0] ?? ''];
    if (!refusal) throw unexpected('signInWithPassword', reply);
    return refusal;
  }

  async checkIdToken(idToken: string): Promise<TokenCheck> {
    try {
      const token = await getAuth(this.app).verifyIdToken(idToken, true);
      // A tenant's user ids are not the project's.
      if (token.firebase.tenant) return { verdict: 'invalid' };
      return {
        verdict: 'accepted',
        userId: token.uid,
        email: token.email,
        provider: token.firebase.sign_in_provider,
        signedInAt: token.auth_time * SECOND,
      };
    } catch (error) {
      const refusal = TOKEN_ERRORS[(error as { code?: string }).code ?? ''];
      if (!refusal || KEY_FETCH_FAILURE.test(messageOf(error))) throw error;
      return refusal;
    }
  }

  async findAccount(userId: string): Promise<Account | undefined> {
    const path = `projects/${this.app.options.projectId}/accounts:lookup`;
    const headers = { Authorization: `Bearer ${await this.adminToken()}` };
    const reply = await this.post(path, { localId: [userId] }, headers);
    if (reply.error) throw unexpected('lookup', reply);

    const user = reply.users?.[0];
    if (!user) return undefined;
    return {
      userId,
      email: user.email,
      name: user.displayName,
      disabled: user.disabled ?? false,
      credentialsChangedAt: credentialsChangedAt(user),
    };
  }

  private async adminToken(): Promise<string | undefined> {
    if (this.options.emulatorHost) return 'owner';
    return (await this.app.options.credential?.getAccessToken())?.access_token;
  }

  private async post(path: string, body: object, headers?: object): Promise<Reply> {
    const { emulatorHost } = this.options;
    const base = emulatorHost ? `http://${emulatorHost}/${HOST}` : `https://${HOST}`;
    const response = await fetch(`${base}/v1/${path}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT),
    });
    const reply = (await response.json().catch(() => undefined)) as Reply | undefined;
    if (reply && (response.ok || reply.error?.message)) return reply;
    throw new Error(`Firebase Auth answered HTTP ${response.status} with no usable body`);
  }
}
