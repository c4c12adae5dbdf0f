import type { ReactElement } from 'react';
import { ASSISTANT_NAMES } from '../../oauth-client/authorization';
import type { SimulatedLink } from '../saved-links';
import { StatusBadge } from './Status';

const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

interface LinkListProps {
  links: readonly SimulatedLink[];
  open?: SimulatedLink;
}

export function LinkList({ links, open }: LinkListProps): ReactElement {
  return (
    <section className="links" aria-labelledby="links">
      <h2 id="links">Your links</h2>
      {links.length === 0 ? (
        <p className="empty">None yet. Each link that you start appears here.</p>
      ) : (
        <ul>
          {links.map((link) => (
            <li key={link.id}>
              <a href={`/links/${link.id}`} aria-current={link === open ? 'page' : undefined}>
                <span>
                  <strong>{ASSISTANT_NAMES[link.authorization.assistant]}</strong> {link.account}
                  <time dateTime={link.startedAt}>{TIME.format(new Date(link.startedAt))}</time>
                </span>
                <StatusBadge status={link.status} />
              </a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
