import {
  AppClient,
  habitsOf,
  OAuthClient,
  randomText,
  summaryOf,
  tokensOf,
  type Authorization,
  type Reply,
  type Tokens,
} from '@porchlight/local';
import type { Assistant } from '@porchlight/shared/contract';
import { demand } from './demand';
import { consent, signIn } from './sign-in-screens';
import type { Target, TargetClient } from './target';

export interface Grant extends Authorization {
  code: string;
  returnAddress: URL;
  location: string;
}

export interface Link extends Tokens {
  grant: Grant;
  reply: Reply;
}

export function clientFor(
  site: string,
  { assistant, clientId, secret }: TargetClient,
): OAuthClient {
  return new OAuthClient(site, { clientId, secret, sentIn: habitsOf(assistant).sentIn });
}

/** Plays one assistant and its user, and remembers each link so that it can remove it. */
export class Player {
  readonly assistant: Assistant;
  readonly client: OAuthClient;
  /** How long each exchange and refresh took, in milliseconds. */
  readonly tokenTimes: number[] = [];
  private readonly issued: { refreshToken: string; to: OAuthClient }[] = [];
  private signedInApp?: Promise<AppClient>;
  private standing?: Promise<Link>;

  constructor(
    readonly target: Target,
    readonly registered: TargetClient,
  ) {
    this.assistant = registered.assistant;
    this.client = clientFor(target.site, registered);
  }

  authorization(changes: Partial<Authorization> = {}): Authorization {
    const { assistant, clientId, redirectUris } = this.registered;
    const [redirectUri = ''] = redirectUris;
    const random = { state: randomText(), verifier: randomText() };
    return { assistant, clientId, redirectUri, ...random, ...changes };
  }

  /** Signs in and consents, which gives a code that has not been used. */
  async grant(changes?: Partial<Authorization>): Promise<Grant> {
    const authorization = this.authorization(changes);
    const signedIn = await signIn(this.target, authorization);
    const returnAddress = await consent(this.target, this.assistant, signedIn);
    const code = returnAddress.searchParams.get('code');
    demand(code, 'the address to return to has no code');
    return { ...authorization, code, returnAddress, location: signedIn.location };
  }

  /** Every exchange goes through here, since one that should be refused may make a link too. */
  async exchange(grant: Authorization & { code: string }, by = this.client): Promise<Reply> {
    const reply = await by.exchange(grant.code, grant);
    const refreshToken = reply.json.refresh_token;
    this.tokenTimes.push(reply.milliseconds);
    if (typeof refreshToken === 'string') this.issued.push({ refreshToken, to: by });
    return reply;
  }

  async link(changes?: Partial<Authorization>): Promise<Link> {
    const grant = await this.grant(changes);
    const reply = await this.exchange(grant);
    const tokens = tokensOf(reply);
    demand(tokens, `the code was answered with ${summaryOf(reply)} and no pair of tokens`);
    return { ...tokens, grant, reply };
  }

  app(): Promise<AppClient> {
    const { site, signInAt, account } = this.target;
    return (this.signedInApp ??= AppClient.signIn(site, signInAt, account));
  }

  /** One link for all the rules that leave it standing. */
  standingLink(): Promise<Link> {
    return (this.standing ??= this.link());
  }

  async refresh(earlier: Tokens): Promise<Tokens> {
    const reply = await this.client.refresh(earlier.refreshToken);
    const tokens = tokensOf(reply, earlier);
    this.tokenTimes.push(reply.milliseconds);
    demand(tokens, `a refresh was answered with ${summaryOf(reply)}`);
    return tokens;
  }

  /** Revokes every link that this run made, and counts those that may still stand. */
  async removeLinks(): Promise<number> {
    const removals = await Promise.allSettled(
      this.issued.splice(0).map(async ({ refreshToken, to }) => {
        // A faulty site may have given the link to either.
        for (const client of new Set([this.client, to])) await client.revoke(refreshToken);
        demand((await this.client.refresh(refreshToken)).status === 400, 'the link still stands');
      }),
    );
    return removals.filter(({ status }) => status === 'rejected').length;
  }
}
