const amazon = ['pitangui.amazon.com', 'layla.amazon.com', 'alexa.amazon.co.jp'];
const google = ['oauth-redirect', 'oauth-redirect-sandbox'];

/** The `assistants` key of a maker's config. These addresses are only ever compared as text. */
export const REGISTERED_ASSISTANTS = {
  alexa: {
    clientId: 'alexa',
    redirectUris: amazon.map((host) => `https://${host}/api/skill/link/M0LUMEN`),
  },
  google: {
    clientId: 'google',
    redirectUris: google.map((host) => `https://${host}.googleusercontent.com/r/lumen`),
  },
};
