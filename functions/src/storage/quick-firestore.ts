import type { App } from 'firebase-admin/app';
import { getFirestore, type Firestore, type Settings } from 'firebase-admin/firestore';

/** Each of our reads stands alone or begins its transaction, so any of them can be sent again. */
const RETRY_READS = {
  name: ['BatchGetDocuments', 'RunQuery'].map((method) => ({
    service: 'google.firestore.v1.Firestore',
    method,
  })),
  retryPolicy: {
    maxAttempts: 3,
    initialBackoff: '0.1s',
    maxBackoff: '0.5s',
    backoffMultiplier: 2,
    retryableStatusCodes: [
      'ABORTED',
      'CANCELLED',
      'DEADLINE_EXCEEDED',
      'INTERNAL',
      'RESOURCE_EXHAUSTED',
      'UNAUTHENTICATED',
      'UNAVAILABLE',
      'UNKNOWN',
    ],
  },
};

/**
 * For a function, which has Alexa's 4.5 s. By default the SDK waits minutes on a silent connection,
 * and over 2 s before it repeats a read. With `preferRest` it has no time limit at all.
 */
const QUICK_RETRIES: Settings = {
  'grpc.keepalive_time_ms': 1000,
  'grpc.keepalive_timeout_ms': 1000,
  'grpc.service_config': JSON.stringify({ methodConfig: [RETRY_READS] }),
};

export function quickFirestore(app: App, name = '(default)'): Firestore {
  const database = getFirestore(app, name);
  database.settings(QUICK_RETRIES);
  return database;
}
