import type { ReactElement, ReactNode } from 'react';
import styles from './WaysOut.module.css';

/** Minor actions in a row. A press leaves the focus where it is, or an error could push them away. */
export function WaysOut({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className={styles.row} role="presentation" onMouseDown={(event) => event.preventDefault()}>
      {children}
    </div>
  );
}
