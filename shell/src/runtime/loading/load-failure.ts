import type { LoadFailureReport } from '@porchlight/shared/contract';

/** Something did not arrive, or cannot be used. Any other error means that code ran and threw. */
export class LoadFailure extends Error {
  constructor(
    readonly kind: LoadFailureReport['kind'],
    message: string,
  ) {
    super(message);
  }
}

/** The time is up, but the download goes on. */
export class Overdue extends LoadFailure {
  constructor(
    message: string,
    readonly arrival: Promise<unknown>,
  ) {
    super('timeout', message);
  }
}
