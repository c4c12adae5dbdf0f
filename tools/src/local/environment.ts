import type { Config } from '@porchlight/shared/config/schema';
import { PARTS, type Assistant, type Part } from '@porchlight/shared/contract/parts';
import type { AssistantClient, Environment } from '@porchlight/shared/contract/site';

export const DEFAULT_PORT = 4300;
export const DEMO_PROJECT = 'demo-porchlight';

const DEMO_REDIRECTS: Record<Assistant, string[]> = {
  alexa: ['pitangui.amazon.com', 'layla.amazon.com', 'alexa.amazon.co.jp'].map(
    (host) => `https://${host}/api/skill/link/M0DEMOVENDOR`,
  ),
  google: ['oauth-redirect', 'oauth-redirect-sandbox'].map(
    (host) => `https://${host}.googleusercontent.com/r/${DEMO_PROJECT}`,
  ),
};

export interface LocalEnvironment extends Environment {
  simulatorUrl: string;
}

export function demoSecret(clientId: string): string {
  return `${clientId}-demo-secret`;
}

/** The site is on `port`; the remotes and then the simulator are on the ports after it. */
export function localEnvironment(config: Config, port: number): LocalEnvironment {
  const originAt = (offset: number): string => `http://localhost:${port + offset}`;
  const origins = Object.fromEntries(PARTS.map((part, offset) => [part, originAt(offset)]));
  const simulatorUrl = originAt(PARTS.length);
  const client = (assistant: Assistant): AssistantClient => ({
    clientId: config.assistants[assistant].clientId ?? assistant,
    redirectUris: [
      ...(config.assistants[assistant].redirectUris ?? DEMO_REDIRECTS[assistant]),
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
      authEmulatorUrl: originAt(0),
    },
  };
}
