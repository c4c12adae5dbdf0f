import { join } from 'node:path';

/** What a deploy bundles, by each file's name. Loading one needs settings that only a deploy has. */
export const CLOUD_FUNCTIONS_SOURCES = {
  index: join(__dirname, 'cloud-functions.ts'),
  triggers: join(__dirname, 'triggers.ts'),
};
