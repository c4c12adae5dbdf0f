import type { CloudFunction } from 'firebase-functions/v2';
import {
  onDocumentWritten,
  type Change,
  type DocumentSnapshot,
  type FirestoreEvent,
} from 'firebase-functions/v2/firestore';
import {
  IS_NOT_TENANT,
  onUserDeleted,
  type AuthEvent,
  type User,
} from 'firebase-functions/v2/identity';
import type { Host } from '../http/host';
import { forgetUser } from '../links/end-links';
import { locationReader } from '../links/location-shape';
import type { ReadLocation } from '../links/locations';
import { followLocation } from '../links/role-changes';
import { logLine } from '../log';
import { commonOptions, type Settings } from './settings';

type LocationEvent = FirestoreEvent<Change<DocumentSnapshot> | undefined>;

export function userDeleted(host: Host, settings: Settings): CloudFunction<AuthEvent<User>> {
  const region = settings.firebase.triggerRegion;
  // A tenant's user ids are not the project's.
  return onUserDeleted(
    { ...commonOptions(settings), region, tenantId: IS_NOT_TENANT, retry: true },
    async ({ data }) => {
      const userId = data?.uid;
      if (!userId) throw new Error('The event has no user');
      await forgetUser(await host.backend(), userId, 'user-deleted');
      host.log(logLine({ step: 'forget-user', outcome: 'ok' }, { userId }));
    },
  );
}

export function locationWritten(host: Host, settings: Settings): CloudFunction<LocationEvent> {
  const { firebase, locationShape, policy } = settings;
  const readLocation = locationReader(locationShape);
  const locationIn = (document: DocumentSnapshot): ReadLocation | undefined =>
    document.exists ? readLocation(document.id, document.data()).location : undefined;
  const document = `${firebase.locationsCollection}/{id}`;

  return onDocumentWritten(
    { ...commonOptions(settings), document, retry: true },
    async ({ data, time }) => {
      if (!data) throw new Error('The event has no documents');
      await followLocation(await host.backend(), policy.roles, {
        id: data.after.id,
        before: locationIn(data.before),
        after: locationIn(data.after),
        // The event may come late, or twice.
        at: Date.parse(time),
      });
    },
  );
}
