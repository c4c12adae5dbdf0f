import { PROVIDED_MODULES } from '@porchlight/shared/contract';
import { remoteConfig, type PartConfig } from '@porchlight/shared/webpack';

/** For a remote with no config of its own, whose `part.ts` names each screen's `module`. */
const config: PartConfig = (env) =>
  remoteConfig({ name: env.part, exposes: {}, shared: PROVIDED_MODULES })(env);

export default config;
