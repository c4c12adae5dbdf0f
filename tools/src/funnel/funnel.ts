import type { Count } from '@porchlight/functions';
import type { Assistant } from '@porchlight/shared/contract';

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

/** Newest first. Anyone can report any name, so only the part's own releases are shown. */
export function funnelsOf(assistant: Assistant, releases: string[], counts: Count[]): Funnel[] {
  const own = counts.filter((each) => each.assistant === assistant);
  const counted = new Set(own.map(({ release }) => release));
  return releases
    .filter((id) => counted.has(id))
    .map((id) => funnelOf(id, own))
    .reverse();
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

/** How sure the difference between the two newest is, by Newcombe's interval. */
export function comparison(funnels: Funnel[]): string | undefined {
  const [newer, older] = funnels.filter(({ opened }) => opened > 0);
  if (!newer || !older) return undefined;
  const [one, other] = [linkRate(newer), linkRate(older)];
  const difference = one.rate - other.rate;
  const low = difference - Math.hypot(one.below, other.above);
  const high = difference + Math.hypot(one.above, other.below);
  const points = (share: number): string => `${share >= 0 ? '+' : ''}${Math.round(100 * share)}`;
  const verdict = high < 0 ? 'clearly fewer' : low > 0 ? 'clearly more' : 'no clear difference';
  return `${newer.release} links ${points(difference)} in 100 visitors beside ${older.release} (95% sure: ${points(low)} to ${points(high)}): ${verdict}.`;
}
