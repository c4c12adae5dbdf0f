import type { ComponentProps, ReactElement } from 'react';
import styles from './TextButton.module.css';

/** A minor action, drawn as a link. */
export function TextButton(button: ComponentProps<'button'>): ReactElement {
  return <button type="button" className={styles.button} {...button} />;
}
