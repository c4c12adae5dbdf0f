import { locationsOf, randomText } from '@porchlight/local';
import { demand, demandReply } from '../demand';
import type { Rule } from '../rule';
import { RESTORE_FUNCTIONS } from './remedies';

const HOUR_IN_SECONDS = 3600;
const ALEXA_LIMIT_MS = 4500;
const JWT = /^eyJ[\w-]*\.[\w-]*\./;

export const TOKEN_RULES: Rule[] = [
  {
    id: 'token-reply',
    says: 'Token replies are JSON, never stored, with a bearer token that lasts an hour',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const { headers, json } = (await player.standingLink()).reply;
      const lifetime = json.expires_in;
      demand(headers.get('content-type')?.includes('application/json'), 'it is not marked as JSON');
      demand(headers.get('cache-control')?.includes('no-store'), 'Cache-Control lacks no-store');
      demand(String(json.token_type).toLowerCase() === 'bearer', 'token_type is not Bearer');
      demand(typeof lifetime === 'number', 'expires_in is not a number');
      demand(lifetime >= HOUR_IN_SECONDS, `expires_in is ${lifetime}`);
    },
  },
  {
    id: 'opaque-tokens',
    says: 'Access tokens are opaque',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      demand(!JWT.test((await player.standingLink()).accessToken), 'the access token is a JWT');
    },
  },
  {
    id: 'credentials',
    says: 'Client credentials work by HTTP Basic and in the body',
    remedy: 'Let no proxy drop the Authorization header on its way to /oauth.',
    async check(player) {
      const { refreshToken } = await player.standingLink();
      for (const sentIn of ['basic', 'body'] as const) {
        const reply = await player.client.using({ sentIn }).refresh(refreshToken);
        demandReply(reply, '200', `a refresh with ${sentIn} credentials`);
      }
    },
  },
  {
    id: 'client-secret',
    says: 'A wrong or missing client secret gets 401 invalid_client',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const { refreshToken } = await player.standingLink();
      const wrong = await player.client.using({ secret: randomText() }).refresh(refreshToken);
      demandReply(wrong, '401 invalid_client', 'a wrong secret');
      const withoutSecret = player.client.using({ secret: undefined });
      const absent = await player.exchange(await player.grant(), withoutSecret);
      demandReply(absent, '401 invalid_client', 'a verifier with no secret');
    },
  },
  {
    id: 'parameters',
    says: 'A repeated parameter is refused; an empty or unknown one is ignored',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const token = ['refresh_token', (await player.standingLink()).refreshToken];
      const refresh = [['grant_type', 'refresh_token'], token];
      const repeated = await player.client.post('/oauth/token', [...refresh, token]);
      demandReply(repeated, '400 invalid_request', 'a repeated refresh_token');
      const extras = Object.entries({ scope: '', unheard_of: '1' });
      const padded = await player.client.post('/oauth/token', [...refresh, ...extras]);
      demandReply(padded, '200', 'an empty and an unknown parameter');
    },
  },
  {
    id: 'refresh-again',
    says: 'A refresh token keeps working after it has been used',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const link = await player.standingLink();
      await player.refresh(link);
      await player.refresh(link);
    },
  },
  {
    id: 'fresh-tokens',
    says: 'Each refresh gives a new access token, and the earlier one stays valid',
    remedy: 'Let no cache answer for /oauth, and run "porchlight deploy functions".',
    async check(player) {
      const link = await player.standingLink();
      const { accessToken } = await player.refresh(link);
      demand(accessToken !== link.accessToken, 'the same access token came again');
      for (const [age, token] of Object.entries({ earlier: link.accessToken, new: accessToken })) {
        demand(locationsOf(await player.client.introspect(token)), `the ${age} one is not active`);
      }
    },
  },
  {
    id: 'unknown-refresh',
    says: 'An unknown refresh token gets 400 invalid_grant',
    remedy: RESTORE_FUNCTIONS,
    async check({ client }) {
      demandReply(await client.refresh(randomText()), '400 invalid_grant', 'an unknown token');
    },
  },
  {
    id: 'token-speed',
    says: 'The token endpoint answered within 4.5 s every time',
    remedy: 'Keep the functions and the database in one region, and keep an instance warm.',
    check({ tokenTimes }) {
      const slowest = Math.max(...tokenTimes);
      demand(slowest <= ALEXA_LIMIT_MS, `the slowest reply took ${slowest} ms`);
    },
  },
];
