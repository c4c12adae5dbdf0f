import { Fault, type Part } from '@porchlight/shared/contract';
import { STOCK_PACKAGE } from '../workspace/sources';
import { standingOf, type History } from './history';

export function packageOf({ events }: History, release: string): string {
  return (
    events.find((event) => event.release === release && event.package)?.package ?? STOCK_PACKAGE
  );
}

/** The team whose release is live, unless that is `ours`. A stock release is nobody's. */
export function otherTeam(history: History, ours: string): string | undefined {
  const live = standingOf(history).published.at(-1);
  const theirs = live ? packageOf(history, live) : STOCK_PACKAGE;
  return [STOCK_PACKAGE, ours].includes(theirs) ? undefined : theirs;
}

export function leftAlone(part: Part, team?: string): string {
  const whose = team
    ? `its live release is from the package ${team}`
    : 'it is released from elsewhere';
  return `${part} is left alone: ${whose}.`;
}

export function refuseToOverwrite(part: Part, history: History, ours: string): void {
  const team = otherTeam(history, ours);
  if (!team) return;
  const source = ours === STOCK_PACKAGE ? "Porchlight's stock source" : `the package ${ours}`;
  throw new Fault(
    `The live release of ${part} is from the package ${team}, and this is ${source}. ` +
      'Nothing has changed. To replace it all the same, add --take-over.',
  );
}
