import { habitsOf } from '@porchlight/local';
import { describeCertificate } from '../certificate';
import { demand } from '../demand';
import type { Rule } from '../rule';
import { signIn } from '../sign-in-screens';

export const SETUP_RULES: Rule[] = [
  {
    id: 'certificate',
    says: "The site's certificate is trusted",
    remedy: "Wait until Hosting has issued your domain's certificate, or mend your own proxy's.",
    essential: true,
    appliesTo: ({ target }) => target.site.startsWith('https:'),
    check: ({ target }) => describeCertificate(target.site),
  },
  {
    id: 'test-account',
    says: 'The test account signs in, and has a location to link',
    remedy:
      'Check the address, --email, LINKING_TEST_PASSWORD, and that the deployed functions have ' +
      'the "assistants" of this config. The account needs a location and no second factor.',
    essential: true,
    async check(player) {
      await signIn(player.target, player.authorization());
    },
  },
  {
    id: 'link',
    says: 'Consent gives a code, and the code gives tokens',
    remedy:
      'On invalid_client, the secret in LINKING_<NAME>_SECRET is not the ' +
      "site's. Otherwise see that /oauth/token reaches the functions, and read their log.",
    essential: true,
    async check(player) {
      await player.standingLink();
    },
  },
  {
    id: 'all-regions',
    says: "All of the assistant's redirect addresses are registered",
    remedy: "Copy every address from the assistant's console to redirectUris in the config.",
    appliesTo: ({ assistant }) => habitsOf(assistant).redirectPrefixes.length > 0,
    check({ assistant, registered: { redirectUris } }) {
      const missing = habitsOf(assistant).redirectPrefixes.filter(
        (prefix) => !redirectUris.some((uri) => uri.startsWith(prefix)),
      );
      demand(missing.length === 0, `no address starts with ${missing.join(' or ')}`);
    },
  },
  {
    id: 'own-domain',
    says: 'The login screen is on a domain of your own',
    remedy: "Connect your domain to the shell's Hosting site, and set hosting.shell.origin.",
    appliesTo: ({ target }) => !target.isLocal,
    check({ target: { site } }) {
      demand(!/\.(web\.app|firebaseapp\.com)$/.test(site), `${site} is on Firebase's domain`);
    },
  },
];
