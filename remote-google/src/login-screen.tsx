import { useText } from '@porchlight/shared/link-kit/link-context';
import { loginScreen } from '@porchlight/shared/link-kit/login/login-screen';
import { Lead } from '@porchlight/shared/link-kit/ui/Card';
import { Notice } from '@porchlight/shared/ui/Notice';
import type { ReactElement } from 'react';
import { google, type GoogleKey } from './google';

/** Certification requires this statement before the customer signs in. */
function AuthorizationStatement(): ReactElement {
  const text = useText<GoogleKey>();
  return (
    <>
      <Lead>{text('whichAccount')}</Lead>
      <Notice>{text('authorization')}</Notice>
    </>
  );
}

export default loginScreen(google, { intro: <AuthorizationStatement /> });
