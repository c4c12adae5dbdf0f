import { DEVICE_CLOUD, type Client, type Policy } from '../backend';

export type Variables = Record<string, string | undefined>;

export const AMAZON_SECRET = 'LINKING_AMAZON_CLIENT_SECRET';

function clientsOf({ assistants }: Policy): Client[] {
  return [...Object.keys(assistants), DEVICE_CLOUD];
}

/** Its name in Secret Manager, and so in the environment. */
export function secretName(client: Client): string {
  return `LINKING_${client.toUpperCase().replaceAll('-', '_')}_SECRET`;
}

/** By the function that is given them. No other has any. */
export function secretNames(
  policy: Policy,
): Record<'assistantOAuth' | 'enableAlexaSkill', string[]> {
  return {
    assistantOAuth: clientsOf(policy).map(secretName),
    enableAlexaSkill: policy.skill ? [AMAZON_SECRET] : [],
  };
}

/** During a rotation a secret holds two values, with white space between them. */
export function acceptedValues(secret: string | undefined): string[] {
  return secret?.split(/\s+/).filter(Boolean) ?? [];
}

export function readSecrets(site: Policy, variables: Variables): Record<Client, string[]> {
  const entries = clientsOf(site).map((client) => [
    client,
    acceptedValues(variables[secretName(client)]),
  ]);
  return Object.fromEntries(entries);
}
