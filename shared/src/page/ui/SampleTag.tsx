import type { ReactElement, ReactNode } from 'react';
import styles from './SampleTag.module.css';

/** Marks demo content, so that no visitor takes it for the maker's word. */
export function SampleTag({ children = 'Sample' }: { children?: ReactNode }): ReactElement {
  return <span className={styles.tag}>{children}</span>;
}
