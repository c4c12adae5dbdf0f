// For other packages' tests and the benchmark.
export {
  findFirestoreEmulator,
  startFirestoreEmulator,
} from '../storage/testing/firestore-emulator';
export { startTestBackend, type TestBackend } from './backend';
export { nextMessage, startBackendProcess, type BackendProcess } from './backend-process';
export { AUTHENTICATOR, authenticatorCode, refusal, standInForIdentity } from './identity-stand-in';
export { startOnFirestore } from './on-firestore';
export { accountsFor, LinkClient } from './link-client';
