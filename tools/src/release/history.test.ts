import { prunable, standingOf } from './history';

const NOW = new Date('2030-06-30T00:00:00Z');

/** Each event is [action, release, days ago]. */
function historyOf(...events) {
  const at = (days) => new Date(NOW.getTime() - days * 86_400_000).toISOString();
  const full = ([action, release, days = 0]) => ({
    action,
    release,
    at: at(days),
    by: 'a',
    commit: null,
  });
  return { format: 1 as const, events: events.map(full) };
}

const published = (count, days) =>
  Array.from({ length: count }, (_, index) => ['publish', `r${index + 1}`, days]);

test('rolling back twice goes further back, never to what was withdrawn', () => {
  const history = historyOf(
    ...published(3, 0),
    ['withdraw', 'r3'],
    ['publish', 'r4'],
    ['withdraw', 'r4'],
  );
  expect(standingOf(history)).toMatchObject({ published: ['r1', 'r2'], withdrawn: ['r3', 'r4'] });
});

test('promoting changes what is live, but not which build is the newest', () => {
  const history = historyOf(['stage', 'a'], ['publish', 'b'], ['publish', 'a']);
  expect(standingOf(history)).toMatchObject({
    kept: ['a', 'b'],
    published: ['b', 'a'],
    staged: [],
  });
});

test('the last ten releases stay, however old', () => {
  expect(prunable(historyOf(...published(12, 100)), NOW, [])).toEqual(['r1', 'r2']);
});

test('all of the last seven days stay, however many', () => {
  expect(prunable(historyOf(...published(30, 6)), NOW, [])).toEqual([]);
});

test('an old release stays while a tab may have opened on it this week', () => {
  const history = historyOf(['publish', 'older', 90], ['publish', 'old', 60], ...published(11, 1));
  expect(prunable(history, NOW, [])).toEqual(['older']);
});

test('the live release, its fallback and one that the HTML names always stay', () => {
  const staged = Array.from({ length: 10 }, (_, index) => ['stage', `s${index}`, 50]);
  expect(prunable(historyOf(...published(4, 100), ...staged), NOW, ['r1'])).toEqual(['r2']);
});
