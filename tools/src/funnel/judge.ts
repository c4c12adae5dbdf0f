// Wald's sequential test, on which of two releases each event falls to. If the two are alike, any kind
// of event falls to the new one as often as its share of visitors, whatever the day's link rate is.
// The test may be read after every visitor: a ratio ever passes N by chance at most once in N.
import type { Funnel } from './funnel';

/** The shares that the guard steps through, each with the odds against a halved link rate that it takes. */
export const FIRST_SHARE = 10;
const RAISES = [
  { to: 25, odds: 3 },
  { to: 50, odds: 10 },
  { to: 100, odds: 40 },
];
const LINKS_AT_EACH_SHARE = 5;

/** Both releases, for the visitors who came at one share. */
export interface Trial {
  percent: number;
  live: Funnel;
  next: Funnel;
}

interface Test {
  what: string;
  count(funnel: Funnel): number;
  /** How many times as often this happens to a visitor of a bad release. */
  factor: number;
  endsAtOdds: number;
}

/** Only this one promotes. The backend counts it, when the assistant redeems a code. */
const LINKS: Test = {
  what: 'links clearly fewer visitors',
  count: ({ linked }) => linked,
  factor: 1 / 2,
  endsAtOdds: 50,
};
const TESTS: Test[] = [
  { what: 'fails to load', count: ({ loadFailures }) => loadFailures, factor: 4, endsAtOdds: 100 },
  {
    what: 'links clearly fewer of those who sign in',
    count: ({ signedIn, linked }) => Math.max(0, signedIn - linked),
    factor: 4,
    // More than the others, since a link that is still under way counts here for a moment.
    endsAtOdds: 400,
  },
  LINKS,
];

export type Verdict =
  { kind: 'end'; why: string } | { kind: 'raise'; to: number } | { kind: 'wait' };

/** The logarithm of how much likelier the counts are if the new release is bad than if it is alike. */
function evidence({ count, factor }: Test, trials: Trial[]): number {
  const weigh = ({ percent, live, next }: Trial): number =>
    count(next) * Math.log(factor) -
    (count(next) + count(live)) * Math.log(1 + ((factor - 1) * percent) / 100);
  return trials.reduce((sum, trial) => sum + weigh(trial), 0);
}

export function judge(trials: Trial[], percent: number): Verdict {
  const failed = TESTS.find((test) => evidence(test, trials) >= Math.log(test.endsAtOdds));
  if (failed) return { kind: 'end', why: failed.what };

  const raise = RAISES.find(({ to }) => to > percent);
  const linksNow = trials.find((trial) => trial.percent === percent)?.next.linked ?? 0;
  const isProven =
    raise && linksNow >= LINKS_AT_EACH_SHARE && -evidence(LINKS, trials) >= Math.log(raise.odds);
  return isProven ? { kind: 'raise', to: raise.to } : { kind: 'wait' };
}
