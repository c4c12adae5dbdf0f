// Bundled apart, since a trigger brings the clients of both of Firebase's databases.
import { region } from 'firebase-functions/v1';
import { onDocumentWritten, type DocumentSnapshot } from 'firebase-functions/v2/firestore';
import { forgetUser } from '../links/end-links';
import { locationReader } from '../links/location-shape';
import type { ReadLocation } from '../links/locations';
import { followLocation } from '../links/role-changes';
import { logLine } from '../log';
import { productionHost, readSettings } from './host';

const settings = readSettings(__dirname);
const { firebase } = settings;
const host = productionHost(settings);
const readLocation = locationReader(settings.locationShape);

export const userDeleted = region(firebase.triggerRegion)
  .runWith({ failurePolicy: true })
  .auth.user()
  .onDelete(async ({ uid: userId }) => {
    await forgetUser(await host.backend(), userId, 'user-deleted');
    host.log(logLine({ step: 'forget-user', outcome: 'ok' }, { userId }));
  });

function locationIn(document: DocumentSnapshot): ReadLocation | undefined {
  return document.exists ? readLocation(document.id, document.data()).location : undefined;
}

const document = `${firebase.locationsCollection}/{id}`;

export const locationWritten = onDocumentWritten(
  { region: firebase.region, memory: '512MiB', document, retry: true },
  async ({ data, time }) => {
    if (!data) throw new Error('The event has no documents');
    await followLocation(await host.backend(), settings.policy.roles, {
      id: data.after.id,
      before: locationIn(data.before),
      after: locationIn(data.after),
      // The event may come late, or twice.
      at: Date.parse(time),
    });
  },
);
