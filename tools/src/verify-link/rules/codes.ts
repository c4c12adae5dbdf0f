import { locationsOf, randomText } from '@porchlight/local';
import { demand, demandReply } from '../demand';
import { clientFor } from '../player';
import type { Rule } from '../rule';
import { signIn, submitLogin } from '../sign-in-screens';
import { RESTORE_FUNCTIONS } from './remedies';

const AWKWARD_STATE = 'a+b/c==&x=%25 é';
const REFUSED = '400 invalid_grant';

export const CODE_RULES: Rule[] = [
  {
    id: 'return-address',
    says: 'A link completes through each redirect address, and returns to that one',
    remedy: 'Deploy the functions with this config, so that they know all its redirectUris.',
    async check(player) {
      for (const redirectUri of player.registered.redirectUris) {
        const { origin, pathname } = (await player.link({ redirectUri })).grant.returnAddress;
        const asked = new URL(redirectUri);
        const isSame = origin === asked.origin && pathname === asked.pathname;
        demand(isSame, `a link from ${redirectUri} returned to ${origin}${pathname}`);
      }
    },
  },
  {
    id: 'state',
    says: 'The state comes back once, exactly as it was sent',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const { returnAddress } = await player.grant({ state: AWKWARD_STATE });
      const [sent, returned] = [[AWKWARD_STATE], returnAddress.searchParams.getAll('state')].map(
        (states) => JSON.stringify(states),
      );
      demand(returned === sent, `${sent} came back as ${returned}`);
    },
  },
  {
    id: 'exact-redirect',
    says: 'A redirect address that is only nearly right is refused',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const registered = player.authorization().redirectUri;
      for (const redirectUri of [`${registered}X`, `${registered}/`, `${registered}?next=1`]) {
        const { status } = await submitLogin(player.target, player.authorization({ redirectUri }));
        demand(status !== 'ok', `${redirectUri} was accepted`);
      }
    },
  },
  {
    id: 'known-client',
    says: 'An unknown client id is refused',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const request = player.authorization({ clientId: 'no-such-client' });
      const { status } = await submitLogin(player.target, request);
      demand(status !== 'ok', 'the client id "no-such-client" was accepted');
    },
  },
  {
    id: 'consent-first',
    says: 'Nothing can be redeemed before consent',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const authorization = player.authorization();
      const { handle } = await signIn(player.target, authorization);
      const reply = await player.exchange({ ...authorization, code: handle });
      demandReply(reply, REFUSED, "the login's handle");
    },
  },
  {
    id: 'unknown-code',
    says: 'An unknown code gets 400 invalid_grant, as JSON',
    remedy: "Let no proxy or CDN replace the token endpoint's errors with a page of its own.",
    async check(player) {
      const reply = await player.exchange({ ...player.authorization(), code: 'nope' });
      demandReply(reply, REFUSED, 'an unknown code');
    },
  },
  {
    id: 'code-once',
    says: 'A second use of a code is refused, and ends the tokens from the first',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const { grant, accessToken } = await player.link();
      // While the first tokens are unused, a repeat over a slow network may pass for a retry.
      await player.client.introspect(accessToken);
      demandReply(await player.exchange(grant), REFUSED, 'the second use');
      const stillCovered = locationsOf(await player.client.introspect(accessToken));
      demand(!stillCovered, "the first use's access token is still active");
    },
  },
  {
    id: 'code-client',
    says: 'The other assistant cannot use the code',
    remedy: RESTORE_FUNCTIONS,
    appliesTo: ({ target }) => target.clients.length > 1,
    async check(player) {
      const { site, clients } = player.target;
      for (const other of clients.filter((client) => client !== player.registered)) {
        const reply = await player.exchange(await player.grant(), clientFor(site, other));
        demand(reply.status !== 200, `the client "${other.clientId}" was given tokens`);
      }
    },
  },
  {
    id: 'code-redirect',
    says: 'The code works only with its own redirect address',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const grant = await player.grant();
      const redirectUri = player.registered.redirectUris[1] ?? `${grant.redirectUri}X`;
      demandReply(await player.exchange({ ...grant, redirectUri }), REFUSED, 'another address');
    },
  },
  {
    id: 'pkce',
    says: 'After a PKCE challenge, only the right verifier works',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const wrong = await player.exchange({ ...(await player.grant()), verifier: randomText() });
      demandReply(wrong, REFUSED, 'a wrong verifier');
      const absent = await player.exchange({ ...(await player.grant()), verifier: undefined });
      demand(absent.status === 400, `a missing verifier was answered with ${absent.status}`);
    },
  },
  {
    id: 'without-pkce',
    says: 'Without a challenge the link completes, but a verifier is refused',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      await player.link({ verifier: undefined });
      const grant = await player.grant({ verifier: undefined });
      const { status } = await player.exchange({ ...grant, verifier: randomText() });
      demand(status === 400, `a verifier with no challenge was answered with ${status}`);
    },
  },
];
