import type { Store } from '../storage/store';

/** Where the records and their users are: in a data folder, or on Firebase. */
export interface RecordSource {
  store: Store;
  findUserId(email: string): Promise<string | undefined>;
}
