import { DEMO_PROJECT, type Config } from '@porchlight/shared/config';
import {
  PARTS,
  type Assistant,
  type AssistantClient,
  type Environment,
  type Part,
} from '@porchlight/shared/contract';
import { redirectAddresses } from '../oauth-client/redirect-addresses';

export const DEFAULT_PORT = 4300;

/** In port order, from the site's. The simulator keeps its place when a remote is added. */
export const SERVERS: (Part | 'simulator')[] = [
  ...PARTS.slice(0, 4),
  'simulator',
  ...PARTS.slice(4),
];

const DEMO_IDS: Record<Assistant, string> = { alexa: 'M0DEMOVENDOR', google: DEMO_PROJECT };

export interface LocalEnvironment extends Environment {
  simulatorUrl: string;
}

export function localEnvironment(config: Config, port: number): LocalEnvironment {
  const originOf = (server: Part | 'simulator'): string =>
    `http://localhost:${port + SERVERS.indexOf(server)}`;
  const origins = Object.fromEntries(PARTS.map((part) => [part, originOf(part)]));
  const simulatorUrl = originOf('simulator');
  const client = (assistant: Assistant): AssistantClient => ({
    clientId: config.assistants[assistant].clientId ?? assistant,
    redirectUris: [
      ...(config.assistants[assistant].redirectUris ??
        redirectAddresses(assistant, DEMO_IDS[assistant])),
      `${simulatorUrl}/callback/${assistant}`,
    ],
  });
  return {
    origins: origins as Record<Part, string>,
    simulatorUrl,
    assistants: { alexa: client('alexa'), google: client('google') },
    // Always the demo project, so that a maker's real one is never reached from here.
    firebase: {
      projectId: DEMO_PROJECT,
      apiKey: 'demo-api-key',
      appId: 'demo-app-id',
      authDomain: `localhost:${port}`,
      authEmulatorUrl: originOf('shell'),
    },
  };
}
