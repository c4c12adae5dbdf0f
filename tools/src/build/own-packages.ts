import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { packageRoot } from '../workspace/package-root';

/**
 * Finds `@porchlight/*` by each package's `exports`. npm links them in a checkout, but not inside
 * an installed Porchlight.
 */
export const ownPackages: Plugin = {
  name: 'own-packages',
  setup({ onResolve }) {
    onResolve({ filter: /^@porchlight\// }, ({ path }) => {
      const manifest = join(packageRoot, path.split('/')[1] ?? '', 'package.json');
      return { path: createRequire(manifest).resolve(path) };
    });
  },
};
