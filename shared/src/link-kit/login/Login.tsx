import { useState, type ReactElement, type ReactNode } from 'react';
import type { LinkRequest } from '../../api/callables';
import { Notice } from '../../ui/Notice';
import { cancelLink } from '../addresses/cancel-link';
import { useText } from '../link-context';
import { Busy } from '../ui/Busy';
import { Card } from '../ui/Card';
import { PrivacyLinks } from '../ui/PrivacyLinks';
import { ProblemNotice } from '../ui/ProblemNotice';
import { PasswordForm } from './PasswordForm';
import { PasswordReset } from './PasswordReset';
import { SocialButtons } from './SocialButtons';
import { useSignIn } from './use-sign-in';

interface LoginProps {
  /** Undefined in the snapshot. */
  request?: LinkRequest;
  search: string;
  intro: ReactNode;
}

interface View {
  name: 'first' | 'reset' | 'returned';
  /** Carried between the two forms, so that nobody types it twice. */
  email: string;
}

export function Login({ request, search, intro }: LoginProps): ReactElement {
  const text = useText();
  const signIn = useSignIn(request, search);
  const [view, setView] = useState<View>({ name: 'first', email: '' });

  function openReset(email: string): void {
    signIn.clearProblem();
    setView({ name: 'reset', email });
  }

  if (view.name === 'reset') {
    return (
      <PasswordReset email={view.email} onBack={(email) => setView({ name: 'returned', email })} />
    );
  }
  return (
    <Busy when={signIn.busy}>
      <Card title={text('title')} takesFocus={view.name === 'returned'}>
        {intro}
        <noscript>
          <Notice tone="error">{text('needsScript')}</Notice>
        </noscript>
        <ProblemNotice problem={signIn.problem} />
        <PasswordForm
          email={view.email}
          onLogin={signIn.withPassword}
          onForgot={openReset}
          onCancel={() => request && cancelLink(request)}
        />
        <SocialButtons onChoose={signIn.withProvider} />
        <PrivacyLinks />
      </Card>
    </Busy>
  );
}
