import type { Assistant } from '@porchlight/shared/contract';
import { DEVICE_CLOUD, type Client } from '../backend';

export type Variables = Record<string, string | undefined>;

/** A config, or the policy that was made from it. */
export interface WithAssistants {
  assistants: Record<Assistant, unknown>;
}

function clientsOf({ assistants }: WithAssistants): Client[] {
  return [...Object.keys(assistants), DEVICE_CLOUD];
}

/** Its name in Secret Manager, and so in the environment. */
export function secretName(client: Client): string {
  return `LINKING_${client.toUpperCase().replaceAll('-', '_')}_SECRET`;
}

export function secretNames(site: WithAssistants): string[] {
  return clientsOf(site).map(secretName);
}

/** During a rotation a secret holds two values, with white space between them. */
export function acceptedValues(secret: string | undefined): string[] {
  return secret?.split(/\s+/).filter(Boolean) ?? [];
}

export function readSecrets(site: WithAssistants, variables: Variables): Record<Client, string[]> {
  const entries = clientsOf(site).map((client) => [
    client,
    acceptedValues(variables[secretName(client)]),
  ]);
  return Object.fromEntries(entries);
}
