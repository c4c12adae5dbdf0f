import type { Account, Ledger, Locations } from '@porchlight/functions';

export interface KnownUser {
  email?: string;
  /** No earlier than their last sign-in, by the identity service's clock. */
  lastSignedInAt: number;
}

/** Where the records and their users are: in a data folder, or on Firebase. */
export interface RecordSource extends Ledger {
  locations: Locations;
  findUserId(email: string): Promise<string | undefined>;
  findAccount(userId: string): Promise<Account | undefined>;
  /** Those of them who exist. It throws on an outage. */
  findUsers(userIds: string[]): Promise<Map<string, KnownUser>>;
  close(): Promise<void>;
}
