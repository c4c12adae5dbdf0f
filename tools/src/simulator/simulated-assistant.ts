import { randomBytes } from 'node:crypto';
import { demoSecret } from '@porchlight/functions';
import { clientOf, messageOf, type Assistant } from '@porchlight/shared/contract';
import { type LocalEnvironment } from '../local/environment';
import { loginAddress, randomText } from '../oauth-client/authorization';
import { locationsOf, OAuthClient, tokensOf } from '../oauth-client/oauth-client';
import { habitsOf } from '../oauth-client/known-assistants';
import { summaryOf, type Reply } from '../oauth-client/site-request';
import type { SimulatedLink, Step } from './saved-links';

const KEPT_STEPS = 40;

/** What introspection says of a link's access token at this moment. */
export type Coverage =
  | { kind: 'active'; locations: string[] }
  | { kind: 'inactive' }
  | { kind: 'unknown'; cause: string };

function record(link: SimulatedLink, step: Step): void {
  link.steps = [...link.steps, step].slice(-KEPT_STEPS);
}

function recordReply(link: SimulatedLink, path: string, reply: Reply, step: Step): void {
  const exchange = `POST ${path} → ${summaryOf(reply)} in ${reply.milliseconds} ms`;
  record(link, { ...step, exchange });
}

/** Does to a link what the assistant would, and writes each step into it. */
export class SimulatedAssistant {
  private readonly client: OAuthClient;
  private readonly clientId: string;

  constructor(
    private readonly assistant: Assistant,
    private readonly environment: LocalEnvironment,
  ) {
    this.clientId = clientOf(environment, assistant).clientId;
    this.client = new OAuthClient(environment.origins.shell, {
      clientId: this.clientId,
      secret: demoSecret(this.clientId),
      sentIn: habitsOf(assistant).sentIn,
    });
  }

  start(locale?: string): SimulatedLink {
    const authorization = {
      assistant: this.assistant,
      clientId: this.clientId,
      redirectUri: `${this.environment.simulatorUrl}/callback/${this.assistant}`,
      state: randomText(),
      verifier: randomText(),
      locale,
    };
    const opened: Step = {
      title: 'Opened the login screen',
      succeeded: true,
      detail: `Sent a fresh state and a PKCE challenge${locale ? `, in the language ${locale}` : ''}.`,
      exchange: `GET ${loginAddress(this.environment.origins.shell, authorization).pathname}`,
    };
    const id = randomBytes(6).toString('hex');
    const startedAt = new Date().toISOString();
    return { id, startedAt, authorization, status: 'waiting', steps: [opened] };
  }

  /** Takes the query with which the browser came back. */
  async receive(link: SimulatedLink, query: URLSearchParams): Promise<void> {
    // Before any waiting, so that a reload cannot send the code again: that would end the link.
    link.status = 'failed';
    const exchange = `GET /callback/${this.assistant}`;
    const error = query.get('error');
    const [code, ...otherCodes] = query.getAll('code');
    if (error === 'access_denied') {
      link.status = 'cancelled';
      const detail = 'The site answered access_denied, with the same state and no code.';
      return record(link, { title: 'The user cancelled', succeeded: false, detail, exchange });
    }
    if (error || !code || otherCodes.length > 0) {
      const explained = [error, query.get('error_description')].filter(Boolean).join(': ');
      const detail = explained || 'The address must carry exactly one code.';
      return record(link, { title: 'Received no code', succeeded: false, detail, exchange });
    }
    const detail = 'The state came back unchanged.';
    record(link, { title: 'Received a code', succeeded: true, detail, exchange });
    await this.recordingOutage(link, () => this.redeem(link, code));
  }

  refresh(link: SimulatedLink): Promise<void> {
    return this.recordingOutage(link, async () => {
      if (!link.tokens) return;
      const reply = await this.client.refresh(link.tokens.refreshToken);
      const tokens = tokensOf(reply, link.tokens);
      const note = (title: string, detail: string): void =>
        recordReply(link, '/oauth/token', reply, { title, detail, succeeded: Boolean(tokens) });
      if (tokens) {
        link.tokens &&= tokens;
        note('Refreshed the access token', `The new one lasts ${reply.json.expires_in} seconds.`);
      } else if (reply.json.error === 'invalid_grant') {
        link.status = 'ended';
        delete link.tokens;
        note('The site has ended this link', 'An assistant now asks its user to link again.');
      } else {
        note('Could not refresh', 'An assistant keeps the link, and tries again later.');
      }
    });
  }

  unlink(link: SimulatedLink): Promise<void> {
    return this.recordingOutage(link, async () => {
      if (!link.tokens) return;
      const reply = await this.client.revoke(link.tokens.refreshToken);
      const succeeded = reply.status === 200;
      recordReply(link, '/oauth/revoke', reply, {
        title: succeeded ? 'Revoked the refresh token' : 'Could not unlink',
        detail: succeeded ? 'Its access tokens end with it.' : 'The link stays. Try again.',
        succeeded,
      });
      if (!succeeded) return;
      link.status = 'unlinked';
      delete link.tokens;
    });
  }

  async coverageOf({ tokens }: SimulatedLink): Promise<Coverage> {
    if (!tokens) return { kind: 'inactive' };
    try {
      const reply = await this.client.introspect(tokens.accessToken);
      if (reply.status !== 200) return { kind: 'unknown', cause: summaryOf(reply) };
      const locations = locationsOf(reply);
      return locations ? { kind: 'active', locations } : { kind: 'inactive' };
    } catch (error) {
      return { kind: 'unknown', cause: messageOf(error) };
    }
  }

  private async redeem(link: SimulatedLink, code: string): Promise<void> {
    const reply = await this.client.exchange(code, link.authorization);
    const tokens = tokensOf(reply);
    const place = habitsOf(this.assistant).sentIn === 'basic' ? 'by HTTP Basic' : 'in the body';
    recordReply(link, '/oauth/token', reply, {
      title: tokens ? 'Exchanged the code for tokens' : 'The site refused the code',
      detail: `Sent the PKCE verifier, and the client secret ${place}.`,
      succeeded: Boolean(tokens),
    });
    if (!tokens) return;
    link.tokens = tokens;
    link.status = 'linked';

    const { email, sub } = (await this.client.userinfo(tokens.accessToken)).json;
    link.account = [email, sub].find((name) => typeof name === 'string');
  }

  private async recordingOutage(link: SimulatedLink, action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      record(link, { title: 'No answer', succeeded: false, detail: messageOf(error) });
    }
  }
}
