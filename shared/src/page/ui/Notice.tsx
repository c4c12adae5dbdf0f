import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import styles from './Notice.module.css';

const ROLES = { info: undefined, success: 'status', error: 'alert' } as const;

interface NoticeProps extends ComponentProps<'div'> {
  /** Screen readers announce an error or a success when it appears. */
  tone?: keyof typeof ROLES;
}

export function Notice({ tone = 'info', className, ...div }: NoticeProps): ReactElement {
  const look = clsx(styles.notice, styles[tone], className);
  return <div role={ROLES[tone]} className={look} {...div} />;
}
