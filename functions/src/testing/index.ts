// For other packages' tests and the benchmark.
import { join } from 'node:path';

export const EMPTY_FUNCTION_SOURCE = join(__dirname, 'empty-function.ts');
export {
  findFirestoreEmulator,
  startFirestoreEmulator,
} from '../storage/testing/firestore-emulator';
export { startTestBackend, type TestBackend } from './backend';
export {
  BACKEND_PROGRAM,
  nextMessage,
  startBackendProcess,
  type BackendProcess,
} from './backend-process';
export { AUTHENTICATOR, authenticatorCode, refusal, standInForIdentity } from './identity-stand-in';
export { startOnFirestore } from './on-firestore';
export { accountsFor, LinkClient } from './link-client';
export { askWithHeaders, OTHER_SITES } from './other-sites';
