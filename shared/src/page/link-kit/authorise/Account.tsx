import type { ReactElement } from 'react';
import { useText } from '../link-context';
import { TextButton } from '../ui/TextButton';
import styles from './Account.module.css';
import type { Consent } from './use-consent';

/** Says which account is being linked. Apple may hide its email. */
export function Account({ consent: { account } }: { consent: Consent }): ReactElement | null {
  const text = useText();
  if (!account) return null;
  const { email, switchAccount } = account;
  return (
    <div className={styles.account}>
      <p>{email ? text('signedInAs', { email }) : text('signedIn')}</p>
      <TextButton onClick={switchAccount}>{text('switchAccount')}</TextButton>
    </div>
  );
}
