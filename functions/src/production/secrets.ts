import type { Client } from '../backend';

export type Variables = Record<string, string | undefined>;

/** Their names in Secret Manager, and so in the environment. */
export const SECRET_NAMES: Record<Client, string> = {
  alexa: 'LINKING_ALEXA_SECRET',
  google: 'LINKING_GOOGLE_SECRET',
  'device-cloud': 'LINKING_DEVICE_CLOUD_SECRET',
};

/** During a rotation a secret holds two values, with white space between them. */
export function acceptedValues(secret: string | undefined): string[] {
  return secret?.split(/\s+/).filter(Boolean) ?? [];
}

export function readSecrets(variables: Variables): Record<Client, string[]> {
  const entries = Object.entries(SECRET_NAMES).map(([client, name]) => [
    client,
    acceptedValues(variables[name]),
  ]);
  return Object.fromEntries(entries);
}
