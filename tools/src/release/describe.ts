import type { Part } from '@porchlight/shared/contract';
import { standingOf, type History, type HistoryEvent, type Rollout } from './history';
import { packageOf } from './ownership';
import { PartStore } from './part-store';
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
    `  ${at.slice(0, 19)}Z  ${(percent === undefined ? PAST_TENSE[action] : `at ${percent}%`).padEnd(9)}  ${release}  ${commit ?? 'no commit'}  ${by}`;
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

export function describeOutcome({ sitesDir, environment }: Target, part: Part, id: string): string {
  const store = new PartStore(sitesDir, part);
  const { staged, rollout } = store.standing();
  if (rollout?.release === id) {
    const isHeeded = new PartStore(sitesDir, 'shell').live()?.manifest.rollsOut;
    const caution = isHeeded ? '' : ', once the shell is released: the live one knows no rollouts';
    return `${part} ${id} goes to ${rollout.percent}% of visitors${caution}`;
  }
  if (!staged.includes(id)) return `${part} ${id} is live`;
  const [page = '/'] = store.open(id).manifest.pages;
  const address = `${environment.origins.shell}${page}?preview=${part}:${id}`;
  return `${part} ${id} is staged. Preview it at\n  ${address}`;
}
