// A login that offers a client which the functions lack fails every customer, after their password.
import { OAUTH_FUNCTION } from '@porchlight/functions';
import type { Config } from '@porchlight/shared/config';
import {
  entryNamed,
  Fault,
  type AssistantClient,
  type Boot,
  type Environment,
} from '@porchlight/shared/contract';
import { download } from './mirror';
import { hostedAt } from './production-target';

type Clients = Environment['assistants'];

/** Functions that are down, or from before they could be asked, are taken to know what the live login offers. */
async function liveClients(config: Config): Promise<Clients | undefined> {
  const site = hostedAt(config, 'shell');
  const { region, projectId } = config.firebase;
  // Before the shell's first deploy, the site has no way to the functions.
  const endpoints = site.startsWith('http:')
    ? `${site}/oauth`
    : `https://${region}-${projectId}.cloudfunctions.net/${OAUTH_FUNCTION}`;
  const told = (await download(`${endpoints}/clients`).catch(() => undefined))?.toString();
  if (told?.startsWith('{'))
    return (JSON.parse(told) as Pick<Environment, 'assistants'>).assistants;

  const login = (await download(`${site}/alexa/login`))?.toString();
  const boot = /<script id="boot"[^>]*>(.*?)<\/script>/s.exec(login ?? '')?.[1];
  return boot ? (JSON.parse(boot) as Boot).site.assistants : undefined;
}

function covers(known: AssistantClient, { clientId, redirectUris }: AssistantClient): boolean {
  return (
    known.clientId === clientId && redirectUris.every((uri) => known.redirectUris.includes(uri))
  );
}

/** The config's environment, as far as the live functions can serve it. */
export async function withLiveClients(
  config: Config,
  environment: Environment,
): Promise<Environment> {
  const live = await liveClients(config);
  if (!live)
    throw new Fault(
      'The functions are not deployed, so nobody could link. Run "deploy functions" first.',
    );
  const served = structuredClone(environment);
  for (const [name, client] of Object.entries(environment.assistants)) {
    const known = entryNamed(live, name);
    if (known && covers(known, client)) continue;
    console.log(
      `The live functions lack this assistants.${name}, so the pages wait for it. Run "deploy functions", then "prerender --production".`,
    );
    if (known) served.assistants[name] = known;
    else
      for (const entries of [served.assistants, served.remotes, served.origins])
        delete entries[name];
  }
  return served;
}
