import type { ReactElement } from 'react';
import { ASSISTANT_NAMES } from '../../oauth-client/authorization';
import type { LinkStatus, SimulatedLink } from '../saved-links';

const WORDING: Record<LinkStatus, { badge: string; heading: string }> = {
  waiting: { badge: 'Waiting', heading: 'is waiting for the user' },
  linked: { badge: 'Linked', heading: 'is linked' },
  cancelled: { badge: 'Cancelled', heading: 'was not linked' },
  failed: { badge: 'Failed', heading: 'could not link' },
  unlinked: { badge: 'Unlinked', heading: 'is unlinked' },
  ended: { badge: 'Ended', heading: 'is no longer linked' },
};

export function headingOf({ authorization, status }: SimulatedLink): string {
  return `${ASSISTANT_NAMES[authorization.assistant]} ${WORDING[status].heading}`;
}

export function StatusBadge({ status }: { status: LinkStatus }): ReactElement {
  return <span className={`badge ${status}`}>{WORDING[status].badge}</span>;
}
