import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Envelope, Store } from '@porchlight/functions';
import { Firestore, FirestoreStore } from '@porchlight/functions/firebase';
import { initializeApp } from 'firebase-admin/app';
import { getFirestore, Timestamp } from 'firebase-admin/firestore';
import { open } from 'lmdb';
import { LmdbStore } from '../store/lmdb-store';

/** Stored data, written past the code under test. */
export interface RawData {
  records: { kind: string; id: string; envelope: Envelope }[];
  lmdbByUser?: string[][];
}

export interface Rig<S extends Store = Store> {
  store: S;
  dispose(): Promise<void>;
}

export async function lmdbRig(raw?: RawData): Promise<Rig<LmdbStore>> {
  const folder = mkdtempSync(join(tmpdir(), 'porchlight-store-'));
  if (raw) {
    const root = open({ path: folder });
    const records = root.openDB('records', { encoding: 'json' });
    const byUser = root.openDB('by-user', { encoding: 'json' });
    for (const { kind, id, envelope } of raw.records) await records.put([kind, id], envelope);
    for (const key of raw.lmdbByUser ?? []) await byUser.put(key, true);
    await root.close();
  }
  const store = new LmdbStore(folder);
  const dispose = async (): Promise<void> => {
    await store.close();
    rmSync(folder, { recursive: true });
  };
  return { store, dispose };
}

/**
 * An empty database in the emulator that FIRESTORE_EMULATOR_HOST names. `firestore` is our client
 * of it, and `database` is Google's.
 */
export function emptyDatabase() {
  const projectId = `demo-${randomUUID().slice(0, 8)}`;
  const app = initializeApp({ projectId }, projectId);
  const name = 'assistant-links';
  return { database: getFirestore(app, name), firestore: new Firestore(app, name) };
}

export async function firestoreRig(raw?: RawData) {
  const { database, firestore } = emptyDatabase();
  database.settings({ ignoreUndefinedProperties: true });
  for (const { kind, id, envelope } of raw?.records ?? []) {
    const expiresAt = envelope.expiresAt && Timestamp.fromMillis(envelope.expiresAt);
    await database.doc(`${kind}/${id}`).set({ ...envelope, expiresAt });
  }
  return { store: new FirestoreStore(firestore), database, dispose: () => database.terminate() };
}
