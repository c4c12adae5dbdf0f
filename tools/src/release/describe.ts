import type { Part } from '@porchlight/shared/contract';
import { standingOf, type History, type HistoryEvent, type Rollout } from './history';
import { packageOf } from './ownership';
import { PartStore } from './part-store';
import { LINGER_MINUTES } from './public-view';
import type { Target } from './target';

interface PartSummary {
  live: string | null;
  /** The one that the live release came from. */
  package: string | null;
  previous: string | null;
  rollout: Rollout | null;
  staged: string[];
  withdrawn: string[];
  history: HistoryEvent[];
}

const PAST_TENSE = {
  stage: 'staged',
  publish: 'published',
  withdraw: 'withdrawn',
  prune: 'pruned',
};

export function summarise(histories: [Part, History][]): Record<string, PartSummary> {
  const summaryOf = (history: History): PartSummary => {
    const { published, staged, withdrawn, rollout = null } = standingOf(history);
    const [live = null, previous = null] = published.reverse();
    const from = live && packageOf(history, live);
    return {
      live,
      package: from,
      previous,
      rollout,
      staged,
      withdrawn,
      history: history.events.toReversed(),
    };
  };
  return Object.fromEntries(histories.map(([part, history]) => [part, summaryOf(history)]));
}

export function formatSummaries(summaries: Record<string, PartSummary>): string {
  const formatEvent = ({ at, action, release, percent, commit, by }: HistoryEvent): string =>
    `  ${at.slice(0, 19)}Z  ${(percent === undefined ? PAST_TENSE[action] : `at ${percent}%`).padEnd(9)}  ${release}  ${by === undefined ? '' : `${commit ?? 'no commit'}  ${by}`}`.trimEnd();
  const sections = Object.entries(summaries).map(
    ([part, { live, package: from, rollout, history }]) =>
      [
        `${part}: ${live ? `${live} is live, from the package ${from}` : 'nothing is live'}`,
        ...(rollout ? [`  ${rollout.percent}% of visitors get ${rollout.release}`] : []),
        ...history.map(formatEvent),
      ].join('\n'),
  );
  return sections.join('\n\n');
}

/** Says what a withdrawal took back, and how to undo it. */
export function describeWithdrawal(
  { sitesDir }: Target,
  part: Part,
  { release, at, now }: HistoryEvent,
  production = false,
): string {
  const { events } = new PartStore(sitesDir, part).history();
  const index = events.findLastIndex((event) => event.release === release && event.at === at);
  const { published, rollout } = standingOf({ format: 1, events: events.slice(0, index) });
  const files = now
    ? 'Its files are not served any more.'
    : `Its files are served for ${LINGER_MINUTES} more minutes, for tabs that are open.`;
  const say = (was: string, undo?: string): string =>
    [
      `Withdrew ${part} ${release}${was}. ${files}`,
      ...(undo
        ? [`To undo that: porchlight ${undo} --restore${production ? ' --production' : ''}`]
        : []),
    ].join('\n');

  if (rollout?.release === release) {
    const { percent } = rollout;
    return say(
      `, which went to ${percent}% of visitors`,
      `rollout ${part} ${release} --percent ${percent}`,
    );
  }
  return published.at(-1) === release
    ? say(', which was live', `promote ${part} ${release}`)
    : say('');
}

export function describeOutcome({ sitesDir, environment }: Target, part: Part, id: string): string {
  const store = new PartStore(sitesDir, part);
  const { staged, rollout } = store.standing();
  if (rollout?.release === id) return `${part} ${id} goes to ${rollout.percent}% of visitors`;
  if (!staged.includes(id)) return `${part} ${id} is live`;
  const [page = '/'] = store.open(id).manifest.pages;
  const address = `${environment.origins.shell}${page}?preview=${part}:${id}`;
  return `${part} ${id} is staged. Preview it at\n  ${address}`;
}
