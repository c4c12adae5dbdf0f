import type { ReactElement, ReactNode } from 'react';
import styles from './Hint.module.css';

/** A quiet panel of advice. */
export function Hint({
  heading,
  children,
}: {
  heading: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={styles.hint}>
      <h2 className={styles.heading}>{heading}</h2>
      {children}
    </div>
  );
}

/** Things to say to the assistant. */
export function VoiceExamples({
  heading,
  phrases,
}: {
  heading: string;
  phrases: string[];
}): ReactElement {
  return (
    <Hint heading={heading}>
      <ul className={styles.phrases}>
        {phrases.map((phrase, index) => (
          <li key={index}>{phrase}</li>
        ))}
      </ul>
    </Hint>
  );
}
