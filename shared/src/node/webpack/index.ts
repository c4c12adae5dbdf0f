// The preset that each part's `webpack.config.ts` stands on. For Node.
export type { BuildEnv, PartConfig } from './base-config';
export { remoteConfig } from './remote-config';
export { shellConfig } from './shell-config';
