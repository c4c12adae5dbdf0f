import { SampleTag } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import styles from './SampleNote.module.css';
import { useWords } from './words';

export function SampleNote({ children }: { children: string }): ReactElement {
  const words = useWords();
  return (
    <p className={styles.note}>
      <SampleTag>{words('sample')}</SampleTag> {children}
    </p>
  );
}
