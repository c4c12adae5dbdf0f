import {
  Account,
  Busy,
  Card,
  ConsentForm,
  Expired,
  PrivacyLinks,
  SmallPrint,
  StartAgain,
  useConsent,
  useText,
} from '@porchlight/shared/link-kit';
import type { ReactElement } from 'react';
import type { AlexaKey } from './alexa';
import { Success } from './Success';

export function Authorise(): ReactElement {
  const text = useText<AlexaKey>();
  const consent = useConsent();

  if (consent.stage === 'refused') return <StartAgain fault={consent.fault} />;
  if (consent.stage === 'linked') return <Success onClose={consent.close} />;
  if (consent.stage === 'expired') return <Expired consent={consent} />;
  return (
    <Busy when={consent.busy}>
      <Card title={text('authoriseTitle')}>
        <Account consent={consent} />
        <ConsentForm consent={consent}>
          <SmallPrint>{text('laterLocations')}</SmallPrint>
          <SmallPrint>{text('unlinkHelp')}</SmallPrint>
        </ConsentForm>
        <PrivacyLinks />
      </Card>
    </Busy>
  );
}
