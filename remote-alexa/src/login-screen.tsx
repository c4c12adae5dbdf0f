import { useText } from '@porchlight/shared/link-kit/link-context';
import { loginScreen } from '@porchlight/shared/link-kit/login/login-screen';
import { Lead } from '@porchlight/shared/link-kit/ui/Card';
import type { ReactElement } from 'react';
import { alexa, type AlexaKey } from './alexa';

/** Inside the Alexa app, people expect to be asked for their Amazon password. */
function WhichAccount(): ReactElement {
  const text = useText<AlexaKey>();
  return <Lead>{text('whichAccount')}</Lead>;
}

export default loginScreen(alexa, { intro: <WhichAccount /> });
