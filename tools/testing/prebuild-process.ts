import { resolveConfig } from '@porchlight/shared/config';
import { localTarget } from '../src/local/local-target';
import { packageRoot } from '../src/workspace/package-root';
import { releaseChanged } from '../src/release/release-changed';

const config = resolveConfig({}, { folder: packageRoot, packageRoot });
void releaseChanged(localTarget({ config, dataDir: process.argv[2] }));
