import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DEADLINES } from '../limits';
import { mountFunctions } from '../local/mount-functions';
import { FirestoreStore } from '../storage/firestore-store';
import { emptyDatabase } from '../storage/testing/rigs';
import type { TestBackend } from './backend';
import { LinkClient } from './link-client';

/** The site's functions once more, on Firestore's emulator. Its deadlines default to production's. */
export async function startOnFirestore(site: TestBackend, deadlines = DEADLINES) {
  const { database, firestore } = emptyDatabase();
  const backend = { ...site.backend, store: new FirestoreStore(firestore) };
  const server = createServer(
    mountFunctions({ backend: async () => backend, log() {}, deadlines }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    backend,
    database,
    firestore,
    client: new LinkClient(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
    async close() {
      server.close().closeAllConnections();
      await database.terminate();
    },
  };
}
