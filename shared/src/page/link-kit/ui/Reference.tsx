import type { ReactElement } from 'react';
import { useText } from '../link-context';
import type { Problem } from '../requests/problem';
import styles from './Reference.module.css';

/** What a customer reads out to support, who then find the call's log line by it. */
export function Reference({ problem }: { problem?: Problem }): ReactElement | null {
  const text = useText();
  if (!problem?.reference) return null;
  return <p className={styles.reference}>{text('reference', { reference: problem.reference })}</p>;
}
