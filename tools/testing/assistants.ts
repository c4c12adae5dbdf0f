import { habitsOf } from '@porchlight/local';

const redirectAddresses = (assistant: string, id: string) =>
  habitsOf(assistant).redirectPrefixes.map((prefix) => prefix + id);

/** The `assistants` key of a maker's config. These addresses are only ever compared as text. */
export const REGISTERED_ASSISTANTS = {
  alexa: { clientId: 'alexa', redirectUris: redirectAddresses('alexa', 'M0LUMEN') },
  google: { clientId: 'google', redirectUris: redirectAddresses('google', 'lumen') },
};
