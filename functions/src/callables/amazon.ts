// The three calls that enable a skill for a customer. Amazon's tokens are not kept.
import type { AppReason } from '@porchlight/shared/contract';
import type { Skill } from '../backend/backend';
import { Refused } from './refusal';
import { AMAZON_TIMEOUTS } from '../limits';
import { redact } from '../log';

/** A customer's token and our code go to no host but these, whatever Amazon's reply names. */
const REGIONS = ['api.amazonalexa.com', 'api.eu.amazonalexa.com', 'api.fe.amazonalexa.com'];

const UNREACHABLE = 0;

interface Reply {
  status: number;
  body: Record<string, unknown>;
}

function isOutage({ status }: Reply): boolean {
  return (
    status === UNREACHABLE || status === 429 || status >= 500 || (status >= 300 && status < 400)
  );
}

function refusalOf(step: string, reply: Reply, reason: AppReason): Refused {
  const said = reply.body.error ?? reply.body.message;
  const words = typeof said === 'string' ? `: ${redact(said).slice(0, 200)}` : '';
  const what =
    reply.status === UNREACHABLE ? 'could not be reached' : `answered ${reply.status}${words}`;
  const detail = `Amazon's ${step} ${what}`;
  return new Refused(isOutage(reply) ? 'amazon-unavailable' : reason, detail, detail);
}

/** For one enablement, since all of its calls share one deadline. */
export class Amazon {
  private readonly endsAt = performance.now() + AMAZON_TIMEOUTS.all;

  constructor(
    private readonly skill: Skill,
    private readonly secret: string,
  ) {}

  /** Gives the customer's access token. */
  async trade(grant: {
    code: string;
    redirectUri: string;
    codeVerifier?: string | null;
  }): Promise<string> {
    const body = new URLSearchParams({
      grant_type: 'authorization_code',
      code: grant.code,
      redirect_uri: grant.redirectUri,
      client_id: this.skill.clientId,
      client_secret: this.secret,
      ...(grant.codeVerifier && { code_verifier: grant.codeVerifier }),
    });
    const reply = await this.ask('token endpoint', 'api.amazon.com/auth/o2/token', {
      method: 'POST',
      body,
    });
    const { access_token: token, error } = reply.body;
    if (reply.status === 200 && typeof token === 'string') return token;
    const isOurs = error === 'invalid_client' || error === 'unauthorized_client';
    const reason = reply.status === 200 ? 'amazon-unavailable' : 'amazon-code-rejected';
    throw refusalOf('token endpoint', reply, isOurs ? 'amazon-not-set-up' : reason);
  }

  /** Gives at least one. */
  async regionsOf(token: string): Promise<string[]> {
    const headers = { Authorization: `Bearer ${token}` };
    const reply = await this.ask('list of regions', 'api.amazonalexa.com/v1/alexaApiEndpoint', {
      headers,
    });
    if (reply.status !== 200) throw refusalOf('list of regions', reply, 'amazon-refused');
    const named = [reply.body.endpoints]
      .flat()
      .map((each) => String(each).replace(/^https:\/\/|\/$/g, ''));
    const regions = [...new Set(named)].filter((host) => REGIONS.includes(host));
    if (regions.length > 0) return regions;
    throw new Refused(
      'amazon-unavailable',
      'no-listed-region',
      'Amazon named no region that we know',
    );
  }

  /** Gives Amazon's refusal, or nothing if the skill is enabled. Throws on a timeout. */
  async enable({
    region,
    token,
    ...link
  }: Record<'region' | 'token' | 'redirectUri' | 'authCode', string>): Promise<
    Refused | undefined
  > {
    const { id, stage } = this.skill;
    const reply = await this.ask(
      'enablement',
      `${region}/v1/users/~current/skills/${id}/enablement`,
      {
        method: 'POST',
        headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
        body: JSON.stringify({ stage, accountLinkRequest: { ...link, type: 'AUTH_CODE' } }),
      },
      AMAZON_TIMEOUTS.enablement,
    );
    if (reply.status === 201) return undefined;
    return refusalOf(
      'enablement',
      reply,
      reply.status === 404 ? 'amazon-not-set-up' : 'amazon-refused',
    );
  }

  private async ask(
    step: string,
    place: string,
    init: RequestInit,
    timeout = AMAZON_TIMEOUTS.lookUp,
  ): Promise<Reply> {
    const { standIn } = this.skill;
    const left = Math.max(0, Math.floor(this.endsAt - performance.now()));
    try {
      const response = await fetch(standIn ? `${standIn}/${place}` : `https://${place}`, {
        ...init,
        redirect: 'manual',
        signal: AbortSignal.timeout(Math.min(timeout, left)),
      });
      const body: unknown = await response.json().catch(() => undefined);
      return { status: response.status, body: { ...(typeof body === 'object' && body) } };
    } catch (error) {
      // Another region may yet be reached.
      if ((error as Error).name !== 'TimeoutError') return { status: UNREACHABLE, body: {} };
      const detail = `Amazon's ${step} did not answer in time`;
      throw new Refused('amazon-unavailable', detail, detail);
    }
  }
}
