import { join } from 'node:path';

/** What a deploy bundles. Loading it would read the settings that only a deploy has. */
export const CLOUD_FUNCTIONS_SOURCE = join(__dirname, 'cloud-functions.ts');
