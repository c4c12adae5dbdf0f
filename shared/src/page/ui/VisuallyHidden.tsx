import type { ComponentProps, ReactElement } from 'react';
import styles from './VisuallyHidden.module.css';

/** For an element that screen readers need and sighted visitors do not. */
export function VisuallyHidden(span: ComponentProps<'span'>): ReactElement {
  return <span className={styles.hidden} {...span} />;
}
