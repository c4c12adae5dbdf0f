import { comparison, funnelOf } from './funnel';

const funnel = (release: string, linked: number, opened: number) => ({
  ...funnelOf(release, []),
  linked,
  opened,
});

test.each([
  // The first is the worked example in Newcombe's paper of 1998: 0.0524 to 0.3339.
  [
    funnel('new', 56, 70),
    funnel('old', 48, 80),
    '+20 in 100 visitors beside old (95% sure: +5 to +33): clearly more.',
  ],
  [funnel('new', 0, 10), funnel('old', 60, 100), 'clearly fewer'],
  [funnel('new', 1, 2), funnel('old', 3, 2), 'no clear difference'],
])('a difference comes with how sure it is %#', (newer, older, expected) => {
  expect(comparison([newer, older])).toContain(expected);
});
