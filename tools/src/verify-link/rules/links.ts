import { isDeepStrictEqual } from 'node:util';
import { DEVICE_CLOUD } from '@porchlight/functions';
import { locationsOf, randomText } from '@porchlight/local';
import { demand, demandReply } from '../demand';
import type { Rule } from '../rule';
import { RESTORE_FUNCTIONS } from './remedies';

export const LINK_RULES: Rule[] = [
  {
    id: 'locations',
    says: 'Introspection shows exactly the chosen locations',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const { accessToken, grant } = await player.standingLink();
      const covered = locationsOf(await player.client.introspect(accessToken)) ?? [];
      const seen = `"${grant.location}" was chosen, but the token covers ${JSON.stringify(covered)}`;
      demand(isDeepStrictEqual(covered, [grant.location]), seen);
    },
  },
  {
    id: 'private-introspection',
    says: 'Introspection needs credentials, and says only {"active":false} of a dead token',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const { accessToken } = await player.standingLink();
      const anonymous = await player.client.using({ secret: undefined }).introspect(accessToken);
      demandReply(anonymous, '401 invalid_client', 'introspection with no secret');
      const { json } = await player.client.introspect(randomText());
      demand(isDeepStrictEqual(json, { active: false }), 'an unknown token got another reply');
    },
  },
  {
    id: 'userinfo',
    says: 'Userinfo names the user, for a live token only',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const { json, status } = await player.client.userinfo(
        (await player.standingLink()).accessToken,
      );
      demand(typeof json.sub === 'string', `a live token was answered with ${status} and no sub`);
      const unknown = await player.client.userinfo(randomText());
      demand(unknown.status === 401, `an unknown token was answered with ${unknown.status}`);
    },
  },
  {
    id: 'revocation',
    says: 'Revocation ends a link, and answers 200 for an unknown token too',
    remedy: RESTORE_FUNCTIONS,
    async check(player) {
      const { client } = player;
      const { accessToken, refreshToken } = await player.link();
      demandReply(await client.revoke(refreshToken), '200', 'revoking a link');
      demand((await client.refresh(refreshToken)).status === 400, 'a refresh was not refused');
      demand(!locationsOf(await client.introspect(accessToken)), 'its access token is active');
      demandReply(await client.revoke(randomText()), '200', 'revoking an unknown token');
    },
  },
  {
    id: 'cloud-unlink',
    says: 'The device cloud ends a link by the link_id of its introspection, or by a token',
    remedy: RESTORE_FUNCTIONS,
    obstacle: ({ target }) =>
      target.cloudSecret ? undefined : 'LINKING_DEVICE_CLOUD_SECRET is not in the environment.',
    async check(player) {
      const cloud = player.client.using({
        clientId: DEVICE_CLOUD,
        secret: player.target.cloudSecret,
      });
      for (const field of ['link_id', 'token']) {
        const { accessToken, refreshToken } = await player.link();
        const introspection = await cloud.introspect(accessToken);
        demandReply(introspection, '200', "the device cloud's introspection");
        const linkId = introspection.json.link_id;
        demand(typeof linkId === 'string', 'introspection gave no link_id');
        const reply = await cloud.post('/oauth/revoke', [
          [field, field === 'token' ? accessToken : linkId],
        ]);
        demandReply(reply, '200', `revoking by ${field}`);
        demand(
          (await player.client.refresh(refreshToken)).status === 400,
          `a link outlived its revocation by ${field}`,
        );
      }
    },
  },
];

export const CLEAN_UP: Rule = {
  id: 'clean-up',
  says: 'The links that this run made are removed',
  remedy: 'End them with "porchlight links revoke EMAIL", adding --production for a live site.',
  async check(player) {
    const left = await player.removeLinks();
    demand(left === 0, `${left} of them may still stand`);
  },
};
