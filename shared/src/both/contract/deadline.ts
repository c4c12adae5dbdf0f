import pTimeout from 'p-timeout';

/** How long a visitor waits for a download before being told. */
export const GIVE_UP_MS = 10_000;

/** Rejects with a `TimeoutError` when the time is up. The work itself goes on. */
export function withDeadline<Result>(work: Promise<Result>, ms = GIVE_UP_MS): Promise<Result> {
  return pTimeout(work, { milliseconds: ms, message: `Nothing came in ${ms} ms` });
}
