import type { Location } from '@porchlight/shared/contract';
import {
  FieldPath,
  type CollectionReference,
  type DocumentSnapshot,
} from 'firebase-admin/firestore';
import type { LocationMap, Locations } from './locations';

const FIELDS = ['name', 'userDetails'];

/** An id with a slash would reach into a subcollection, which the app's users may well write. */
function isDocumentId(id: string): boolean {
  return !id.includes('/') && !/^(\.{0,2}|__.*__)$/.test(id) && Buffer.byteLength(id) <= 1500;
}

function toMap(snapshots: DocumentSnapshot[]): LocationMap {
  const locations: LocationMap = new Map();
  for (const snapshot of snapshots) {
    const location = snapshot.data() as Partial<Location> | undefined;
    if (!location) continue;
    const name = String(location.name ?? snapshot.id);
    locations.set(snapshot.id, { name, userDetails: location.userDetails ?? {} });
  }
  return locations;
}

export function firestoreLocations(collection: CollectionReference): Locations {
  return {
    async ofUser(userId) {
      // Firestore indexes each field of a map by itself, so this needs no index of ours.
      const role = new FieldPath('userDetails', userId, 'role');
      const query = collection.where(role, 'in', [1, 2, 3]).select(...FIELDS);
      return toMap((await query.get()).docs);
    },
    async withIds(ids) {
      const references = ids.filter(isDocumentId).map((id) => collection.doc(id));
      if (references.length === 0) return new Map();
      return toMap(await collection.firestore.getAll(...references, { fieldMask: FIELDS }));
    },
  };
}
