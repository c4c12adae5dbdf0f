import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import type { Block } from '../content/page-content';
import { RichText } from '../content/RichText';
import styles from './Question.module.css';

/** Folded, unless the address points at it. */
export function Question({ item }: { item: Block }): ReactElement {
  const { hash } = useLocation();
  const isTarget = hash === `#${encodeURIComponent(item.id)}`;
  return (
    <details id={item.id} open={isTarget} className={styles.question} suppressHydrationWarning>
      <summary>{item.heading}</summary>
      <RichText nodes={item.body} className={styles.answer} />
    </details>
  );
}
