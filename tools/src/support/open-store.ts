import type { Records } from '../records/records';
import type { OpenSite } from '../workspace/site';

export interface OpenStore extends OpenSite {
  records: Records;
}
