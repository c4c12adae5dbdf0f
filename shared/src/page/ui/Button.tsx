import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import styles from './Button.module.css';

export interface ButtonLook {
  /** `inverse` is the secondary look on a dark background. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'inverse';
  /** As wide as its container. */
  wide?: boolean;
}

/** Makes a link look like a button. */
export function buttonClass({ variant = 'primary', wide = false }: ButtonLook = {}): string {
  return clsx(styles.button, styles[variant], wide && styles.wide);
}

export function Button({
  variant,
  wide,
  className,
  ...button
}: ButtonLook & ComponentProps<'button'>): ReactElement {
  const look = clsx(buttonClass({ variant, wide }), className);
  return <button type="button" className={look} {...button} />;
}
