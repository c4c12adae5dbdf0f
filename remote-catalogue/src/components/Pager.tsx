import type { ReactElement } from 'react';
import { Link, type To } from 'react-router-dom';
import { pagesNear } from '../product/paging';
import styles from './Pager.module.css';
import { useText } from './words';

interface Props {
  number: number;
  count: number;
  addressOf: (page: number) => To;
}

/** Stands above what a page holds. */
export function PagePlace({ number, count }: Omit<Props, 'addressOf'>): ReactElement | null {
  const words = useText();
  if (count < 2) return null;
  return <p className={styles.place}>{words('pageOf', { page: number, pages: count })}</p>;
}

export function Pager({ number, count, addressOf }: Props): ReactElement | null {
  const words = useText();
  if (count < 2) return null;
  return (
    <nav aria-label={words('pages')} className={styles.pager}>
      {number > 1 && (
        <Link to={addressOf(number - 1)} rel="prev" className={styles.step}>
          {words('previousPage')}
        </Link>
      )}
      <div className={styles.numbers}>
        {pagesNear(number, count).map(({ page, isGap }) => (
          <Link
            key={page}
            to={addressOf(page)}
            aria-label={words('pageOf', { page, pages: count })}
            aria-current={page === number ? 'page' : undefined}
          >
            {isGap ? '…' : page}
          </Link>
        ))}
      </div>
      {number < count && (
        <Link to={addressOf(number + 1)} rel="next" className={styles.step}>
          {words('nextPage')}
        </Link>
      )}
    </nav>
  );
}
