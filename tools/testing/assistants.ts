import { redirectAddresses } from '../src/oauth-client/redirect-addresses';

/** The `assistants` key of a maker's config. These addresses are only ever compared as text. */
export const REGISTERED_ASSISTANTS = {
  alexa: { clientId: 'alexa', redirectUris: redirectAddresses('alexa', 'M0LUMEN') },
  google: { clientId: 'google', redirectUris: redirectAddresses('google', 'lumen') },
};
