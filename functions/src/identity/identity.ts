export interface Account {
  userId: string;
  email?: string;
  name?: string;
  disabled: boolean;
  /** When the password last changed; 0 for an account that has none. */
  credentialsChangedAt: number;
}

export type PasswordCheck =
  | { verdict: 'accepted'; userId: string; email: string }
  | { verdict: 'wrong' | 'disabled' | 'second-factor' | 'throttled' };

export type TokenCheck =
  | { verdict: 'accepted'; userId: string; email?: string; provider: string; signedInAt: number }
  | { verdict: 'invalid' | 'revoked' | 'disabled' };

/** Each method throws on an outage, so that "no such user" is only ever a real answer. */
export interface Identity {
  checkPassword(email: string, password: string): Promise<PasswordCheck>;
  checkIdToken(idToken: string): Promise<TokenCheck>;
  findAccount(userId: string): Promise<Account | undefined>;
}
