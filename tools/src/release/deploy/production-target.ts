import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import {
  Fault,
  PARTS,
  type Assistant,
  type AssistantClient,
  type Environment,
  type Part,
} from '@porchlight/shared/contract';
import type { Workspace } from '../../workspace/workspace';
import type { Target } from '../target';

export type Deployable = Part | 'functions';

export interface HostingSite {
  site: string;
  origin: string;
  projectId: string;
}

export function hostingSite({ hosting, firebase }: Config, part: Part): HostingSite {
  const given = hosting[part];
  if (!given)
    throw new Fault(`hosting.${part}.site is not set. "porchlight doctor" lists what is missing.`);
  const { site, origin = `https://${site}.web.app`, projectId = firebase.projectId } = given;
  return { site, origin, projectId };
}

/**
 * Where to read what a site holds now. A custom domain may still lead to an older site, or nowhere.
 * Only an emulator's origin is plain http, and `doctor` stops a real deploy to one.
 */
export function hostedAt(config: Config, part: Part): string {
  const { site, origin } = hostingSite(config, part);
  return origin.startsWith('http:') ? origin : `https://${site}.web.app`;
}

/** Nothing here has a demo value to fall back on: an assistant that is not configured cannot link. */
function productionEnvironment(config: Config): Environment {
  const origins = Object.fromEntries(PARTS.map((part) => [part, hostingSite(config, part).origin]));
  const siteHost = new URL(hostingSite(config, 'shell').origin).host;
  const { projectId, apiKey, appId, authDomain = siteHost } = config.firebase;
  const client = (assistant: Assistant): AssistantClient => {
    const { clientId = '', redirectUris = [] } = config.assistants[assistant];
    return { clientId, redirectUris };
  };
  return {
    origins: origins as Environment['origins'],
    firebase: { projectId, apiKey, appId, authDomain },
    assistants: { alexa: client('alexa'), google: client('google') },
  };
}

/** A working copy of what is on Firebase. The live sites are the record, never this folder. */
export function productionTarget({ config, dataDir }: Workspace): Target {
  return {
    config,
    sitesDir: join(dataDir, 'production'),
    environment: productionEnvironment(config),
  };
}
