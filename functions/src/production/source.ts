import { join } from 'node:path';

/** What a deploy bundles. Loading it needs settings that only a deploy has. */
export const CLOUD_FUNCTIONS_SOURCE = join(__dirname, 'cloud-functions.ts');
