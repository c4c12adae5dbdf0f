import type { Config } from '@porchlight/shared/config';
import type { Records } from '../records/records';

export interface OpenStore {
  records: Records;
  config: Config;
  /** Every result names its store, so that a forgotten --production does not go unnoticed. */
  name: string;
}
