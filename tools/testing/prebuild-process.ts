import { localTarget } from '../src/release/local-target';
import { releaseChanged } from '../src/release/release-changed';
import { readDemoConfig } from '../src/workspace/workspace';

const config = readDemoConfig();
void releaseChanged(localTarget({ config, dataDir: process.argv[2] }));
