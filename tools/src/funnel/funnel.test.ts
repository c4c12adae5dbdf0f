import { NO_RELEASE } from '@porchlight/functions';
import { comparison, funnelsOf } from './funnel';
import { formatHealth } from './health';

/** `steps` is a history such as "publish A, stage B 50", and `visits` has how many linked of how many. */
function funnelsAfter(steps: string | undefined, visits: Record<string, [number, number]>) {
  const events = steps?.split(', ').map((step) => {
    const [action, release, percent] = step.split(' ');
    return { action, release, at: '', ...(percent && { percent: Number(percent) }) };
  });
  const counts = Object.entries(visits).flatMap(([release, [linked, opened]]) => [
    { assistant: 'alexa', release, step: 'linked', count: linked },
    { assistant: 'alexa', release, step: 'opened', count: opened },
  ]);
  return funnelsOf('alexa', events && { format: 1, events }, counts);
}

test.each([
  // The first is the worked example in Newcombe's paper of 1998: 0.0524 to 0.3339.
  [
    { B: [56, 70], A: [48, 80] },
    'B (live) links 80% of its visitors, and A (replaced) links 60%. The first links clearly more: with 95% confidence, the gap is between +5 and +33 points.',
  ],
  [{ B: [0, 10], A: [60, 100] }, 'clearly fewer'],
  [{ B: [1, 2], A: [3, 2] }, 'no clear difference'],
])('a difference comes with how sure it is %#', (visits, expected) => {
  expect(comparison(funnelsAfter('publish A, publish B', visits))).toContain(expected);
});

const VISITS = { A: [80, 100], B: [10, 100], C: [50, 100] };
const ROLLED_BACK = 'publish A, publish B, withdraw B';

test('after a rollback, a rollout is compared with the live release, and each row has its status', () => {
  const alexa = funnelsAfter(`${ROLLED_BACK}, stage C, stage C 50`, VISITS);
  expect(formatHealth({ alexa })).toMatch(
    /C +at 50% .*\n +B +withdrawn .*\n +A +live .*\n +C \(at 50%\) links 50% .* A \(live\) links 80%\. The first links clearly fewer/,
  );
});

test.each([
  [ROLLED_BACK, /^A \(live\).* B \(withdrawn\)/],
  [`${ROLLED_BACK}, prune B`, /^A \(live\).* B \(withdrawn\)/],
  ['publish A, stage B, publish C, stage B 10', /^B \(at 10%\).* C \(live\)/],
  ['publish A, publish B, publish C, publish A', /^A \(live\).* C \(replaced\)/],
])('after %s, the comparison is %s', (steps, expected) => {
  expect(comparison(funnelsAfter(steps, VISITS))).toMatch(expected);
});

test('with no visitor of the live release, or of a rollout, two others are not compared', () => {
  for (const last of ['publish D', 'stage D 5'])
    expect(comparison(funnelsAfter(`publish A, publish B, ${last}`, VISITS))).toBeUndefined();
});

test('visitors who got no release have the last row, also while the history cannot be read', () => {
  const visits = { [NO_RELEASE]: [0, 0], A: [1, 1], 'made-up': [1, 1] };
  const rows = (steps?: string) => funnelsAfter(steps, visits).map(({ release }) => release);
  expect(rows('publish A')).toEqual(['A', NO_RELEASE]);
  expect(rows()).toEqual(['made-up', 'A', NO_RELEASE]);
});
