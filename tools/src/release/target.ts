import type { Config } from '@porchlight/shared/config';
import type { Environment } from '@porchlight/shared/contract';
import type { HistoryEvent } from './history';

/** Where releases go: the local stack's folder, or a working copy of what is on Firebase. */
export interface Target {
  config: Config;
  /** Holds a folder for each part's origin. */
  sitesDir: string;
  environment: Environment;
  /** Remotes that a new shell is not checked against, and that a deploy does not read. */
  despite?: string[];
  /** Collects each event that this command sets out to record, so that a failure can say which it did. */
  attempted?: HistoryEvent[];
  /** For `dev`: the pages follow each save. */
  development?: boolean;
}
