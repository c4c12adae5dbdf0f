import { NO_RELEASE, type Count } from '@porchlight/functions';
import type { Assistant } from '@porchlight/shared/contract';
import { standingOf, type History, type Standing } from '../release/history';

export const STEPS = {
  opened: 'Opened',
  signedIn: 'Signed in',
  consented: 'Consented',
  linked: 'Linked',
} as const;

export interface Funnel extends Record<keyof typeof STEPS | 'loadFailures', number> {
  release: string;
  /** By reason. */
  refusals: Record<string, number>;
}

export function funnelOf(release: string, counts: Count[]): Funnel {
  const funnel: Funnel = {
    release,
    opened: 0,
    signedIn: 0,
    consented: 0,
    linked: 0,
    loadFailures: 0,
    refusals: {},
  };
  for (const { step, count } of counts.filter((each) => each.release === release)) {
    const [, reason] = step.split('refused:');
    if (reason) funnel.refusals[reason] = (funnel.refusals[reason] ?? 0) + count;
    else funnel[step as keyof typeof STEPS] += count;
  }
  return funnel;
}

export interface ReleaseFunnel extends Funnel {
  /** It is `unknown` while the part's history cannot be read, and for visitors who got no release. */
  standing: 'live' | 'rollout' | 'staged' | 'replaced' | 'withdrawn' | 'unknown';
  /** In a rollout, the share of visitors who get it. */
  percent?: number;
}

function placeOf(
  id: string,
  { events }: History,
  { published, rollout }: Standing,
): Pick<ReleaseFunnel, 'standing' | 'percent'> {
  if (id === rollout?.release) return { standing: 'rollout', percent: rollout.percent };
  if (id === published.at(-1)) return { standing: 'live' };
  const last = events.findLast(({ release, action }) => release === id && action !== 'prune');
  if (!last) return { standing: 'unknown' };
  if (last.action === 'publish') return { standing: 'replaced' };
  return { standing: last.action === 'stage' ? 'staged' : 'withdrawn' };
}

/** Newest first. Anyone can report any name, so with a history only its releases are shown. */
export function funnelsOf(
  assistant: Assistant,
  known: History | undefined,
  counts: Count[],
): ReleaseFunnel[] {
  const own = counts.filter((each) => each.assistant === assistant);
  const counted = new Set(own.map(({ release }) => release));
  const history = known ?? { format: 1, events: [] };
  const standing = standingOf(history);
  const releases = known ? known.events.map(({ release }) => release) : [...counted].sort();
  const inUse = counted.size > 0 ? [standing.published.at(-1), standing.rollout?.release] : [];
  return [...new Set([NO_RELEASE, ...releases])]
    .filter((id) => counted.has(id) || inUse.includes(id))
    .map((id) => ({ ...funnelOf(id, own), ...placeOf(id, history, standing) }))
    .reverse();
}

export function describeStanding({ release, standing, percent }: ReleaseFunnel): string {
  if (release === NO_RELEASE) return 'no release';
  return standing === 'rollout' ? `at ${percent}%` : standing;
}

/** Wilson's 95% interval. A lost report can leave more links than visits, which then count as visits. */
function linkRate({ opened, linked }: Funnel): { rate: number; below: number; above: number } {
  const visits = Math.max(opened, linked);
  const [rate, z2] = [linked / visits, 1.96 ** 2 / visits];
  const middle = (rate + z2 / 2) / (1 + z2);
  const half = Math.sqrt(z2 * rate * (1 - rate) + z2 ** 2 / 4) / (1 + z2);
  return { rate, below: rate - (middle - half), above: middle + half - rate };
}

export function shareLinked(funnel: Funnel): string {
  return funnel.opened + funnel.linked > 0 ? `${Math.round(100 * linkRate(funnel).rate)}%` : '';
}

/** The release that is being rolled out and the live one, or else the live one and the newest other. */
function pairIn(funnels: ReleaseFunnel[]): (ReleaseFunnel | undefined)[] {
  const live = funnels.find(({ standing }) => standing === 'live');
  const rolledOut = funnels.find(({ standing }) => standing === 'rollout');
  if (rolledOut) return [rolledOut, live];
  return [live, funnels.find((each) => each !== live && each.opened > 0)];
}

/** Says how two releases differ, and how sure that is, by Newcombe's interval. */
export function comparison(funnels: ReleaseFunnel[]): string | undefined {
  const [subject, baseline] = pairIn(funnels);
  if (!subject?.opened || !baseline?.opened) return undefined;
  const [one, other] = [linkRate(subject), linkRate(baseline)];
  const difference = one.rate - other.rate;
  const low = difference - Math.hypot(one.below, other.above);
  const high = difference + Math.hypot(one.above, other.below);
  const points = (share: number): string => `${share >= 0 ? '+' : ''}${Math.round(100 * share)}`;
  const named = (funnel: ReleaseFunnel): string =>
    `${funnel.release} (${describeStanding(funnel)})`;
  const verdict =
    high < 0
      ? 'The first links clearly fewer'
      : low > 0
        ? 'The first links clearly more'
        : 'There is no clear difference';
  return (
    `${named(subject)} links ${shareLinked(subject)} of its visitors, and ${named(baseline)} links ${shareLinked(baseline)}. ` +
    `${verdict}: with 95% confidence, the gap is between ${points(low)} and ${points(high)} points.`
  );
}
