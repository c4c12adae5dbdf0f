import { endingsFile, LocalAccounts, openLocalStore } from '@porchlight/local';
import type { RecordSource } from './source';

/** A data folder, as a command sees it. */
export function localSource(dataDir: string): RecordSource {
  const store = openLocalStore(dataDir);
  let opened: LocalAccounts | undefined;
  const accounts = (): LocalAccounts => (opened ??= new LocalAccounts(dataDir));
  return {
    store,
    log: endingsFile(dataDir),
    now: Date.now,
    locations: { ofUser: () => accounts().ofUser(), withIds: () => accounts().withIds() },
    findUserId: async (email) =>
      accounts()
        .allUsers()
        .find((user) => user.email === email)?.localId,
    findAccount: async (userId) => accounts().account(userId),
    async findUsers(userIds) {
      const users = userIds.flatMap((id) => accounts().user(id) ?? []);
      // The site and the command share one clock here, so the last sign-in says nothing new.
      return new Map(users.map(({ localId, email }) => [localId, { email, lastSignedInAt: 0 }]));
    },
    close: () => store.close(),
  };
}
