import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EMULATED_DEADLINES, type Envelope, type Store } from '@porchlight/functions';
import { FirestoreStore, quickFirestore } from '@porchlight/functions/firebase';
import { initializeApp } from 'firebase-admin/app';
import { Timestamp, type Firestore } from 'firebase-admin/firestore';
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

/** A database in the emulator that FIRESTORE_EMULATOR_HOST names, opened as a function opens it. */
export function emulatedDatabase(
  projectId = `demo-${randomUUID().slice(0, 8)}`,
  name = 'assistant-links',
  deadlines = EMULATED_DEADLINES,
): Firestore {
  return quickFirestore(initializeApp({ projectId }, randomUUID()), deadlines.oauth, name);
}

export async function firestoreRig(raw?: RawData) {
  const database = emulatedDatabase();
  for (const { kind, id, envelope } of raw?.records ?? []) {
    const expiry = envelope.expiresAt && { expiresAt: Timestamp.fromMillis(envelope.expiresAt) };
    await database.doc(`${kind}/${id}`).set({ ...envelope, ...expiry });
  }
  return { store: new FirestoreStore(database), database, dispose: () => database.terminate() };
}
