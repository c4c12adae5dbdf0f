import { HOME_PATH } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import styles from './Pending.module.css';

/** Stands where a page has no snapshot: an authorise screen, or an address that has no file. */
export function Pending(): ReactElement {
  return (
    <div className={styles.pending}>
      <div className={styles.spinner} role="progressbar" aria-label="Loading" />
      <noscript>
        This page does not exist, or needs JavaScript. <a href={HOME_PATH}>Go to the home page</a>
      </noscript>
    </div>
  );
}
