// What the rest of Porchlight may use of the backend: to run it, to deploy it and to support its users.
export { CALLABLE_NAMES, OAUTH_FUNCTION } from './http/routes';
export { SIZES } from './limits';
export { importLinks, type OldLink } from './links/import-links';
export { DEMO_SIGN_IN, DEMO_USER_IDS, demoSecret, SECURE_EMAIL } from './local/demo-accounts';
export { DEMO_SKILL, localAppRedirects } from './local/demo-apps';
export { DEVICE_CLOUD } from './backend';
export { bundleAuthEmulator } from './local/emulator/bundle';
export { firebaseToolsFolder } from './local/emulator/firebase-tools';
export { existsAsExpected, markExpected, remedyFor } from './local/expected-file';
export { LocalAccounts } from './local/local-accounts';
export { startLocalBackend, type LocalBackend } from './local/local-backend';
export { openLocalStore } from './local/local-store';
export {
  isFollowedLink,
  isFromAnotherOrigin,
  isFromTheWeb,
  isLoopbackHost,
  refuseStranger,
} from './local/strangers';
export { CLOUD_FUNCTIONS_SOURCES } from './production/source';
export { inspectLocations, inspectSignIn } from './production/inspect';
export { isFitForWebhook, secretFaults, settingsFaults } from './production/readiness';
export {
  acceptedValues,
  AMAZON_SECRET,
  CONTACT_WEBHOOK_SECRET,
  EVENTS_SECRET,
  secretName,
  secretNames,
  type Variables,
} from './production/secrets';
export { SETTINGS_FILE, settingsOf } from './production/settings';
export type { ImportRun, OutdatedLink, RowResult } from './records/import-run';
export type { CustomerLink, LinkChoice } from './records/support';
export { openRecords, type ReceivedMessage, type Records } from './records/records';
export { FIRESTORE_INDEXES, FIRESTORE_RULES } from './storage/firestore-setup';
export type { Count } from './storage/records';
