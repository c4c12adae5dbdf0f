import * as kit from '@porchlight/shared/link-kit';
import { Button } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import type { TextKey } from './assistant';

export function Authorise(): ReactElement {
  const text = kit.useText<TextKey>();
  const consent = kit.useConsent();

  if (consent.stage === 'refused') return <kit.StartAgain fault={consent.fault} />;
  if (consent.stage === 'expired') return <kit.Expired consent={consent} />;
  if (consent.stage === 'linked') {
    return (
      <kit.Card title={text('linked')} isLinked takesFocus>
        <kit.Lead>{text('returning')}</kit.Lead>
        <kit.Actions>
          <Button onClick={consent.close}>{text('close')}</Button>
        </kit.Actions>
      </kit.Card>
    );
  }
  return (
    <kit.Busy when={consent.busy}>
      <kit.Card title={text('authoriseTitle')}>
        <kit.Account consent={consent} />
        <kit.ConsentForm consent={consent}>
          <kit.SmallPrint>{text('unlinkHelp')}</kit.SmallPrint>
        </kit.ConsentForm>
        <kit.PrivacyLinks />
      </kit.Card>
    </kit.Busy>
  );
}
