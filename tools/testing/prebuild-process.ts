import { resolveConfig } from '@porchlight/shared/config';
import { localTarget } from '../src/release/local-target';
import { releaseChanged } from '../src/release/release-changed';
import { packageRoot } from '../src/workspace/package-root';

const config = resolveConfig({}, { folder: packageRoot, packageRoot });
void releaseChanged(localTarget({ config, dataDir: process.argv[2] }));
