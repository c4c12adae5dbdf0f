import { funnelOf } from './funnel';
import { FIRST_SHARE, judge, type Trial } from './judge';

const [ROLLOUTS, VISITORS] = [1000, 5000];
/** 60% link, and some loads fail whatever the release. */
const GOOD = { loads: 0.98, signsIn: 0.72, links: 0.6 / 0.98 / 0.72 };
/** The guard looks this often, and a link takes as long as this many visitors do to arrive. */
const [LOOKS_EVERY, LINK_TAKES] = [10, 10];

/** Park and Miller's generator. */
function seeded(seed: number) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

function simulate(release: typeof GOOD, random: () => number) {
  const trialAt = (percent: number): Trial => ({
    percent,
    live: funnelOf('live', []),
    next: funnelOf('next', []),
  });
  const trials = [trialAt(FIRST_SHARE)];
  const linking = [];
  let met = 0;
  for (let visitor = 1; visitor <= VISITORS; visitor += 1) {
    const trial = trials.at(-1);
    const isIn = random() * 100 < trial.percent;
    const [funnel, odds] = isIn ? [trial.next, release] : [trial.live, GOOD];
    met += Number(isIn);
    if (random() > odds.loads) funnel.loadFailures += 1;
    else if (random() < odds.signsIn) {
      funnel.signedIn += 1;
      if (random() < odds.links) linking[visitor + LINK_TAKES] = funnel;
    }
    if (linking[visitor]) linking[visitor].linked += 1;
    if (visitor % LOOKS_EVERY !== 0) continue;

    const verdict = judge(trials, trial.percent);
    if (verdict.kind === 'end') return { outcome: 'ended', met, visitor };
    if (verdict.kind === 'raise' && verdict.to === 100)
      return { outcome: 'promoted', met, visitor };
    if (verdict.kind === 'raise') trials.push(trialAt(verdict.to));
  }
  return { outcome: 'undecided', met, visitor: VISITORS };
}

test.each([
  ['is alike', GOOD, 'promoted', 0.95],
  ['halves the sign-ins', { ...GOOD, signsIn: GOOD.signsIn / 2 }, 'ended', 0.95],
  ['halves the links after a sign-in', { ...GOOD, links: GOOD.links / 2 }, 'ended', 0.95],
  ['links nobody', { ...GOOD, links: 0 }, 'ended', 1],
  ['never loads', { ...GOOD, loads: 0 }, 'ended', 1],
])('of 1,000 rollouts of a release that %s', (name, release, wanted, share) => {
  const random = seeded(16);
  const runs = Array.from({ length: ROLLOUTS }, () => simulate(release, random));
  const count = (outcome: string) => runs.filter((run) => run.outcome === outcome).length;
  const spread = (key: string) =>
    [0.5, 0.95].map(
      (at) => runs.map((run) => run[key]).sort((one, other) => one - other)[at * ROLLOUTS],
    );
  if (process.env.FIGURES)
    process.stdout.write(
      `${name}: ${count('ended')} ended, ${count('promoted')} promoted; met it ${spread('met')}; visitors ${spread('visitor')}\n`,
    );

  expect(count(wanted)).toBeGreaterThanOrEqual(share * ROLLOUTS);
});

test('what browsers report can end a rollout, and never raise one', () => {
  const funnel = (counts: object) => ({ ...funnelOf('any', []), ...counts });
  const verdictOn = (live: object, next: object) =>
    judge([{ percent: 10, live: funnel(live), next: funnel(next) }], 10).kind;

  expect(verdictOn({ opened: 1e6, loadFailures: 1e6 }, { opened: 1 })).toBe('wait');
  expect(
    verdictOn({ opened: 1e6, loadFailures: 1e6, signedIn: 200, linked: 200 }, { opened: 1 }),
  ).toBe('end');
  expect(verdictOn({}, { loadFailures: 10 })).toBe('end');
});
