import { SampleTag } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import styles from './SampleNote.module.css';

export function SampleNote({ children }: { children: string }): ReactElement {
  return (
    <p className={styles.note}>
      <SampleTag /> {children}
    </p>
  );
}
