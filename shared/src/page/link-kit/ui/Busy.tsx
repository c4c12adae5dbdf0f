import type { ReactElement, ReactNode } from 'react';
import { useText } from '../link-context';
import styles from './Busy.module.css';

/** Covers its content, and puts it out of the keyboard's reach, while a request is pending. */
export function Busy({ when, children }: { when: boolean; children: ReactNode }): ReactElement {
  const text = useText();
  return (
    <>
      <div inert={when}>{children}</div>
      <div aria-live="polite">
        {when && (
          <div className={styles.overlay} role="status">
            <span className={styles.spinner} />
            {text('loading')}
          </div>
        )}
      </div>
    </>
  );
}
