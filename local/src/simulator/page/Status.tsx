import type { ReactElement } from 'react';
import type { LinkStatus, SimulatedLink } from '../saved-links';

const WORDING: Record<LinkStatus, { badge: string; heading: string }> = {
  waiting: { badge: 'Waiting', heading: 'is waiting for the user' },
  linked: { badge: 'Linked', heading: 'is linked' },
  cancelled: { badge: 'Cancelled', heading: 'was not linked' },
  failed: { badge: 'Failed', heading: 'could not link' },
  unlinked: { badge: 'Unlinked', heading: 'is unlinked' },
  ended: { badge: 'Ended', heading: 'is no longer linked' },
};

/** Each assistant's name, by its id. */
export type Names = Record<string, string>;

export function headingOf({ authorization, status }: SimulatedLink, names: Names): string {
  return `${names[authorization.assistant]} ${WORDING[status].heading}`;
}

export function StatusBadge({ status }: { status: LinkStatus }): ReactElement {
  return <span className={`badge ${status}`}>{WORDING[status].badge}</span>;
}
