import type { ReactElement, ReactNode } from 'react';
import styles from './PageIntro.module.css';

interface Props {
  title: string;
  lead: ReactNode;
  /** Stands beside the title on a wide screen. */
  children?: ReactNode;
}

export function PageIntro({ title, lead, children }: Props): ReactElement {
  return (
    <header className={styles.intro}>
      <div>
        <h1>{title}</h1>
        <p className={styles.lead}>{lead}</p>
      </div>
      {children}
    </header>
  );
}
