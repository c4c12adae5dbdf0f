import type { App } from 'firebase-admin/app';
import { getFirestore, type Firestore } from 'firebase-admin/firestore';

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
 * For a function that must answer within `deadline` milliseconds. By default the SDK waits minutes on
 * a silent connection, and over 2 s before it repeats a read. With `preferRest` it has no time limit at all.
 */
export function quickFirestore(app: App, deadline: number, name = '(default)'): Firestore {
  const database = getFirestore(app, name);
  // Half the time finds a dead connection, and half is left for another attempt. No shorter than
  // that, since a slow server hangs up on a client that pings it several times during one call.
  database.settings({
    'grpc.keepalive_time_ms': deadline / 4,
    'grpc.keepalive_timeout_ms': deadline / 4,
    'grpc.service_config': JSON.stringify({ methodConfig: [RETRY_READS] }),
  });
  return database;
}
