import type { HttpsOptions } from 'firebase-functions/v2/https';
import pTimeout from 'p-timeout';
import type { Backend } from '../backend/backend';
import { MINUTE, SECOND } from '../limits';
import type { WriteLine } from '../log';
import type { Timing } from '../oauth/grants';

/** Where the functions run: Cloud Functions, or the local stack. */
export interface Host {
  /** Called by each request, so that a new instance loads only what it needs. */
  backend(): Promise<Backend>;
  log: WriteLine;
  /** Milliseconds after which a request answers 503. */
  deadlines: { oauth: number; callable: number };
  /** For `all`, and then by a function's name. */
  options?: Record<string, HttpsOptions>;
}

/** One busy laptop is no outage, so these are far longer than production's. */
export const EMULATED_DEADLINES: Host['deadlines'] = { oauth: 30 * SECOND, callable: MINUTE };

/** Firestore may be tried for minutes, and a caller needs its answer in seconds. */
export function withBackend<Result>(
  host: Host,
  deadline: number,
  work: (backend: Backend, timing: Timing) => Promise<Result>,
): Promise<Result> {
  const start = performance.now();
  let overdue = false;
  const working = host.backend().then((backend) => {
    const arrivedAt = backend.now() - Math.round(performance.now() - start);
    return work(backend, { arrivedAt, isOverdue: () => overdue });
  });
  return pTimeout(working, {
    milliseconds: deadline,
    fallback() {
      overdue = true;
      throw new Error(`No answer from storage or identity within ${deadline} ms`);
    },
  });
}
