import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import styles from './Container.module.css';

/** Centres its content at the page's width, with the page's side margins. */
export function Container({ className, ...div }: ComponentProps<'div'>): ReactElement {
  return <div className={clsx(styles.container, className)} {...div} />;
}
