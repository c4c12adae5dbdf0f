import {
  Busy,
  Card,
  Lead,
  PasswordForm,
  PasswordReset,
  PrivacyLinks,
  SecondFactor,
  SocialButtons,
  StartAgain,
  useOpenAuthorise,
  useSignIn,
  useText,
} from '@porchlight/shared/link-kit';
import type { ReactElement } from 'react';
import type { AlexaKey } from './alexa';

export function Login(): ReactElement {
  const text = useText<AlexaKey>();
  const authorise = useOpenAuthorise();
  const signIn = useSignIn(authorise.open);

  if (signIn.refusal) return <StartAgain fault={signIn.refusal.fault} />;
  if (signIn.form.name === 'reset') return <PasswordReset signIn={signIn} />;
  if (signIn.form.name === 'code') return <SecondFactor signIn={signIn} />;
  return (
    <Busy when={signIn.busy || authorise.isOpening}>
      <Card title={text('title')} takesFocus={signIn.form.name === 'returned'}>
        {/* Inside the Alexa app, people expect to be asked for their Amazon password. */}
        <Lead>{text('whichAccount')}</Lead>
        <PasswordForm signIn={signIn} />
        <SocialButtons signIn={signIn} />
        <PrivacyLinks />
      </Card>
    </Busy>
  );
}
