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
import { Notice } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import type { GoogleKey } from './google';

export function Login(): ReactElement {
  const text = useText<GoogleKey>();
  const authorise = useOpenAuthorise();
  const signIn = useSignIn(authorise.open);

  if (signIn.refusal) return <StartAgain fault={signIn.refusal.fault} />;
  if (signIn.form.name === 'reset') return <PasswordReset signIn={signIn} />;
  if (signIn.form.name === 'code') return <SecondFactor signIn={signIn} />;
  return (
    <Busy when={signIn.busy || authorise.isOpening}>
      <Card title={text('title')} takesFocus={signIn.form.name === 'returned'}>
        <Lead>{text('whichAccount')}</Lead>
        {/* Certification requires this statement before the customer signs in. */}
        <Notice>{text('authorization')}</Notice>
        <PasswordForm signIn={signIn} />
        <SocialButtons signIn={signIn} />
        <PrivacyLinks />
      </Card>
    </Busy>
  );
}
