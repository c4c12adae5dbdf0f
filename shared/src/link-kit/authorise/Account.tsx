import type { ReactElement } from 'react';
import { useText } from '../link-context';
import { TextButton } from '../ui/TextButton';
import styles from './Account.module.css';

/** Says which account is being linked. Apple may hide its email. */
export function Account({ email, onSwitch }: { email?: string; onSwitch(): void }): ReactElement {
  const text = useText();
  return (
    <div className={styles.account}>
      <p>{email ? text('signedInAs', { email }) : text('signedIn')}</p>
      <TextButton onClick={onSwitch}>{text('switchAccount')}</TextButton>
    </div>
  );
}
