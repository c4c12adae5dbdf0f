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
  VoiceExamples,
} from '@porchlight/shared/link-kit';
import type { ReactElement } from 'react';
import type { GoogleKey } from './google';
import { Success } from './Success';

export function Authorise(): ReactElement {
  const text = useText<GoogleKey>();
  const consent = useConsent();

  if (consent.stage === 'refused') return <StartAgain fault={consent.fault} />;
  if (consent.stage === 'linked') return <Success onClose={consent.close} />;
  if (consent.stage === 'expired') return <Expired consent={consent} />;
  return (
    <Busy when={consent.busy}>
      <Card title={text('authoriseTitle')}>
        <Account consent={consent} />
        {consent.choices.length > 0 && (
          <VoiceExamples
            heading={text('trySaying')}
            phrases={[text('exampleOn'), text('exampleDim')]}
          />
        )}
        <ConsentForm consent={consent}>
          <SmallPrint>{text('laterLocations')}</SmallPrint>
          <SmallPrint>{text('unlinkHelp')}</SmallPrint>
        </ConsentForm>
        <PrivacyLinks />
      </Card>
    </Busy>
  );
}
