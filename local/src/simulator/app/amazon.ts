import express, { Router, type Request } from 'express';
import { demoSecret } from '../../accounts/demo-accounts';
import { DEMO_SKILL } from '../../accounts/demo-apps';
import { randomText } from '../../oauth-client/authorization';
import { asObject } from '../../oauth-client/site-request';

const CODE_LIFETIME_MS = 5 * 60_000;
const HOME_REGION = 'api.eu.amazonalexa.com';

/** What a customer's consent at Amazon allows. An `AcceptGrant`'s code has neither. */
interface Consent {
  redirectUri?: string;
  /** Has Alexa redeem the site's code. False if the link failed. */
  link?(authCode: string, redirectUri: string): Promise<boolean>;
}

/** Plays Login with Amazon and the Skill Enablement API. Each path begins with the real host. */
export function amazonStandIn(): { routes: Router; newCode(consent?: Consent): string } {
  const codes = new Map<string, Consent & { expiresAt: number }>();
  const tokens = new Map<string, Consent>();
  const consentOf = (request: Request): Consent | undefined =>
    tokens.get(request.get('authorization')?.replace('Bearer ', '') ?? '');
  const routes = Router();

  routes.post('/api.amazon.com/auth/o2/token', (request, response) => {
    const form = asObject(request.body);
    const { clientId } = DEMO_SKILL;
    if (form.client_id !== clientId || form.client_secret !== demoSecret(clientId)) {
      return response.status(401).json({ error: 'invalid_client' });
    }
    if (form.grant_type !== 'authorization_code')
      return response.status(400).json({ error: 'unsupported_grant_type' });
    const consent = codes.get(String(form.code));
    codes.delete(String(form.code));
    if (!consent || consent.expiresAt < Date.now() || consent.redirectUri !== form.redirect_uri) {
      return response.status(400).json({ error: 'invalid_grant' });
    }
    const token = `Atza|${randomText()}`;
    if (consent.link) tokens.set(token, consent);
    response.json({
      access_token: token,
      refresh_token: `Atzr|${randomText()}`,
      token_type: 'bearer',
      expires_in: 3600,
    });
  });

  routes.get('/api.amazonalexa.com/v1/alexaApiEndpoint', (request, response) => {
    if (!consentOf(request))
      return response.status(401).json({ message: 'The token is not valid.' });
    // The customer is in only one of them, and it is not the first.
    response.json({ endpoints: ['api.amazonalexa.com', HOME_REGION] });
  });

  routes.post(
    '/:host/v1/users/~current/skills/:skill/enablement',
    express.json(),
    async (request, response) => {
      const refuse = (status: number, message: string): void =>
        void response.status(status).json({ message });
      const { stage, accountLinkRequest } = asObject(request.body);
      const { authCode, redirectUri, type } = asObject(accountLinkRequest);
      const link = consentOf(request)?.link;
      if (!link) return refuse(401, 'The token is not valid.');
      if (request.params.host !== HOME_REGION)
        return refuse(403, 'The customer is not in this region.');
      if (request.params.skill !== DEMO_SKILL.id || stage !== DEMO_SKILL.stage)
        return refuse(404, 'No such skill and stage.');
      if (type !== 'AUTH_CODE' || !(await link(String(authCode), String(redirectUri)))) {
        return refuse(400, 'The account could not be linked.');
      }
      response.status(201).json({
        skill: { id: DEMO_SKILL.id, stage },
        accountLink: { status: 'LINKED' },
        status: 'ENABLED',
      });
    },
  );

  return {
    routes,
    newCode(consent) {
      const code = randomText();
      codes.set(code, { ...consent, expiresAt: Date.now() + CODE_LIFETIME_MS });
      return code;
    },
  };
}
