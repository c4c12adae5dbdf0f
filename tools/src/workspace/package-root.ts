import { join } from 'node:path';

/** The checkout, or the installed package. */
export const packageRoot = join(__dirname, '../../..');
