import { SampleTag } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import styles from './SampleNote.module.css';
import { useText } from './words';

export function SampleNote({ children }: { children: string }): ReactElement {
  const words = useText();
  return (
    <p className={styles.note}>
      <SampleTag>{words('sample')}</SampleTag> {children}
    </p>
  );
}
