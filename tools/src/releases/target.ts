import type { Config } from '@porchlight/shared/config/schema';
import type { Environment } from '@porchlight/shared/contract/site';

/** Where releases go: the local stack's folder, or a working copy of what is on Firebase. */
export interface Target {
  config: Config;
  /** Holds a folder for each part's origin. */
  sitesDir: string;
  environment: Environment;
  /** Builds are readable and quick, and open pages follow each new release. */
  development?: boolean;
}
