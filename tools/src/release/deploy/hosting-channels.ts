// What Hosting tells and does only for someone who may deploy a site.
import type { Config } from '@porchlight/shared/config';
import { Fault, messageOf, type Part } from '@porchlight/shared/contract';
import { askFirebase } from './firebase-command';
import { hostingSite } from './production-target';
import { keyAmong } from './seal';

const LOCK_CHANNEL = 'deploy-lock';
const LOCK_MINUTES = 60;
/** An upload is stopped before its lock can lapse. */
const UPLOAD_MINUTES = LOCK_MINUTES - 5;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

interface Channel {
  name: string;
  release?: { version?: { config?: { headers?: { regex?: string }[] } } };
}

function siteArguments(config: Config, part: Part): string[] {
  const { site, projectId } = hostingSite(config, part);
  return ['--site', site, '--project', projectId];
}

/** The key that the site's live version was sealed with. */
export async function liveKey(config: Config, part: Part): Promise<string | undefined> {
  const { channels } = await askFirebase<{ channels: Channel[] }>([
    'hosting:channel:list',
    ...siteArguments(config, part),
  ]);
  const live = channels.find(({ name }) => name.endsWith('/channels/live'));
  return keyAmong(live?.release?.version?.config?.headers ?? []);
}

/**
 * Lets one machine at a time send a site. Hosting has no conditional deploy, but it refuses to make
 * a channel that exists, so an empty channel is the lock. `work` must stop when its signal says so.
 */
export async function withSiteLock(
  config: Config,
  part: Part,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const site = siteArguments(config, part);
  const lock = ['hosting:channel:create', LOCK_CHANNEL, '--expires', `${LOCK_MINUTES}m`, ...site];
  const unlock = ['hosting:channel:delete', LOCK_CHANNEL, '--force', ...site];
  const byHand = `  npx porchlight firebase ${unlock.join(' ')}`;
  await askFirebase(lock).catch((error: unknown) => {
    if (!messageOf(error).includes('already exists')) throw error;
    throw new Fault(
      `Someone else is deploying ${part}, so it was not sent. Run this again when they have finished.\n` +
        `If that deploy was killed, remove its lock:\n${byHand}`,
    );
  });

  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  const timer = setTimeout(stop, UPLOAD_MINUTES * 60_000);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    await work(stopping.signal);
  } finally {
    clearTimeout(timer);
    await askFirebase(unlock).catch((error: unknown) =>
      console.error(`${messageOf(error)}\n${part} is still locked. Remove the lock:\n${byHand}`),
    );
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
