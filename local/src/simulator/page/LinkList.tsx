import type { ReactElement } from 'react';
import type { SimulatedLink } from '../saved-links';
import { StatusBadge, type Names } from './Status';

export const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

interface LinkListProps {
  links: readonly SimulatedLink[];
  names: Names;
  open?: SimulatedLink;
}

export function LinkList({ links, names, open }: LinkListProps): ReactElement {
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
                  <strong>{names[link.authorization.assistant]}</strong> {link.account}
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
