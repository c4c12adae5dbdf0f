import type { Assistant, AssistantClient } from '@porchlight/shared/contract';
import type { Identity } from './identity/identity';
import type { Locations } from './links/locations';
import type { Store } from './storage/store';

export const DEVICE_CLOUD = 'device-cloud';

/** Whoever may call the OAuth endpoints. */
export type Client = Assistant | typeof DEVICE_CLOUD;

export interface Policy {
  assistants: Record<Assistant, AssistantClient>;
  roles: number[];
  providers: string[];
  endLinksOnPasswordReset: boolean;
  trustedProxies: number;
  webhookUrl: string | null;
}

/** All that the handlers know of the world. The local stack and production each supply one. */
export interface Backend {
  policy: Policy;
  /** The accepted values: one, or two during a rotation. */
  secrets: Record<Client, string[]>;
  store: Store;
  identity: Identity;
  locations: Locations;
  now(): number;
}
