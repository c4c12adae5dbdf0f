import * as kit from '@porchlight/shared/link-kit';
import type { ReactElement } from 'react';
import type { TextKey } from './assistant';

export function Login(): ReactElement {
  const text = kit.useText<TextKey>();
  const authorise = kit.useOpenAuthorise();
  const signIn = kit.useSignIn(authorise.open);

  if (signIn.refusal) return <kit.StartAgain fault={signIn.refusal.fault} />;
  if (signIn.form.name === 'reset') return <kit.PasswordReset signIn={signIn} />;
  if (signIn.form.name === 'code') return <kit.SecondFactor signIn={signIn} />;
  return (
    <kit.Busy when={signIn.busy || authorise.isOpening}>
      <kit.Card title={text('title')} takesFocus={signIn.form.name === 'returned'}>
        <kit.Lead>{text('whichAccount')}</kit.Lead>
        <kit.PasswordForm signIn={signIn} />
        <kit.SocialButtons signIn={signIn} />
        <kit.PrivacyLinks />
      </kit.Card>
    </kit.Busy>
  );
}
