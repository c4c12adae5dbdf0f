import { messageOf, type LoadFailureReport, type Part } from '@porchlight/shared/contract';
import { callFunction } from '@porchlight/shared/firebase';

const MAX_REPORTS_A_PAGE = 5;
const reported = new Set<string>();

/** Something did not arrive, or cannot be used. Any other error means that code ran and threw. */
export class LoadFailure extends Error {
  constructor(
    readonly kind: LoadFailureReport['kind'],
    message: string,
  ) {
    super(message);
  }
}

export function withDeadline<Result>(work: Promise<Result>, ms: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const failure = new LoadFailure('timeout', `Nothing loaded in ${ms} ms`);
    const timer = setTimeout(() => reject(failure), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function reportFailure(part: Part, release: string | null, error: unknown): void {
  console.error(`${part} ${release ?? ''} failed to load`, error);
  const kind = error instanceof LoadFailure ? error.kind : 'threw';
  const key = [part, release, kind].join();
  if (reported.has(key) || reported.size >= MAX_REPORTS_A_PAGE) return;
  reported.add(key);

  // An authorise address holds a sign-in handle, and an error's text may quote the address.
  const detail = messageOf(error).replaceAll(location.pathname, '<page>').slice(0, 200);
  callFunction('reportLoadFailure', { part, release, kind, detail }).catch(() => undefined);
}
