import type { ReactElement } from 'react';
import { useLinkSetting, useText } from '../link-context';
import styles from './PrivacyLinks.module.css';

/** They open in the same window, since Amazon forbids new ones. */
export function PrivacyLinks(): ReactElement {
  const { assistant } = useLinkSetting();
  const text = useText();
  return (
    <p className={styles.links}>
      <a href="/privacypolicy">{text('brandPrivacy')}</a>
      <a href={assistant.privacyPolicyUrl} rel="noreferrer">
        {text('assistantPrivacy')}
      </a>
    </p>
  );
}
