import {
  FieldPath,
  type CollectionReference,
  type DocumentSnapshot,
} from 'firebase-admin/firestore';
import { locationReader, roleValues, type LocationShape } from './location-shape';
import type { LocationMap, Locations } from './locations';

/** An id with a slash would reach into a subcollection, which the app's users may well write. */
function isDocumentId(id: string): boolean {
  return !/\/|\p{Surrogate}|^(\.{0,2}|__.*__)$/u.test(id) && Buffer.byteLength(id) <= 1500;
}

export function firestoreLocations(
  collection: CollectionReference,
  shape: LocationShape,
): Locations {
  const fields = [shape.name, shape.members].map((path) => new FieldPath(...path.split('.')));
  const roles = [...roleValues(shape).keys()];
  const readLocation = locationReader(shape);

  function toMap(snapshots: DocumentSnapshot[]): LocationMap {
    const found = snapshots.filter(({ exists }) => exists);
    return new Map(found.map((each) => [each.id, readLocation(each.id, each.data()).location]));
  }

  return {
    async ofUser(userId) {
      // Firestore indexes each field of a map by itself, so this needs no index of ours.
      const role = new FieldPath(
        ...shape.members.split('.'),
        userId,
        ...(shape.role?.split('.') ?? []),
      );
      const query = collection.where(role, 'in', roles).select(...fields);
      return toMap((await query.get()).docs);
    },
    async withIds(ids) {
      const references = ids.filter(isDocumentId).map((id) => collection.doc(id));
      if (references.length === 0) return new Map();
      return toMap(await collection.firestore.getAll(...references, { fieldMask: fields }));
    },
  };
}
