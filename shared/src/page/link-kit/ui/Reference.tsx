import type { ReactElement } from 'react';
import { useText } from '../link-context';
import styles from './Reference.module.css';

/** What a customer reads out to support, who then find the call's log line by it. */
export function Reference({ reference }: { reference?: string }): ReactElement | null {
  const text = useText();
  if (!reference) return null;
  return <p className={styles.reference}>{text('reference', { reference })}</p>;
}
