import { EXPIRES } from './records';

/** The functions use a service account, which rules do not bind. No client may read or write. */
export const FIRESTORE_RULES = `rules_version = '2';
service cloud.firestore {
  match /databases/{database}/documents {
    match /{document=**} {
      allow read, write: if false;
    }
  }
}
`;

const LINKS_BY_LOCATION = {
  collectionGroup: 'links',
  fieldPath: 'data.locations',
  ttl: false,
  indexes: [{ arrayConfig: 'CONTAINS', queryScope: 'COLLECTION' }],
};

/**
 * Firestore indexes `userId` by itself. An index on `expiresAt`, which only ever rises, would hold a
 * collection to 500 writes a second; a TTL policy needs none.
 */
export const FIRESTORE_INDEXES = {
  indexes: [],
  fieldOverrides: [
    ...Object.entries(EXPIRES).flatMap(([collectionGroup, expires]) => [
      { collectionGroup, fieldPath: 'data', ttl: false, indexes: [] },
      ...(expires ? [{ collectionGroup, fieldPath: 'expiresAt', ttl: true, indexes: [] }] : []),
    ]),
    LINKS_BY_LOCATION,
  ],
};
