import { resolveConfig } from '@porchlight/shared/config/read-config';
import { localTarget } from '../src/local/local-target';
import { packageRoot } from '../src/package-root';
import { releaseChanged } from '../src/releases/release-changed';

const config = resolveConfig({}, { folder: packageRoot, packageRoot });
void releaseChanged(localTarget({ config, dataDir: process.argv[2] }));
