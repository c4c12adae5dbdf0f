import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { prepareToCall } from '@porchlight/shared/firebase/client';
import type { Authorisation } from '../addresses/authorise-address';
import { loginPath } from '../addresses/routes';
import { useLinkSetting, useText } from '../link-context';
import { useRequest } from '../requests/use-request';
import { Busy } from '../ui/Busy';
import { Card } from '../ui/Card';
import { PrivacyLinks } from '../ui/PrivacyLinks';
import { Account } from './Account';
import { ConsentForm } from './ConsentForm';
import { Expired } from './Expired';
import { giveConsent } from './give-consent';
import { Linked } from './Linked';

export interface AuthoriseSlots {
  /** Above the locations, if there are any. */
  intro?: ReactNode;
  /** On the success screen. */
  whenLinked: ReactNode;
}

export function Authorise({
  authorisation,
  intro,
  whenLinked,
}: AuthoriseSlots & { authorisation: Authorisation }): ReactElement {
  const { assistant } = useLinkSetting();
  const text = useText();
  const navigate = useNavigate();
  const { pending, problem, setProblem, send } = useRequest();
  const [returnTo, setReturnTo] = useState<string>();
  const { recipient, session } = authorisation;
  const hasLocations = Object.keys(authorisation.locations).length > 0;
  useEffect(() => prepareToCall(), []);

  // Replacing this entry drops its proof, so Back cannot consent for the account that was left.
  const signInAgain = (): void =>
    void navigate(loginPath(assistant.id) + session?.loginSearch, { replace: true });
  const authorise = (locations: string[]): void =>
    void send(() => giveConsent(assistant, authorisation, locations), setReturnTo);

  if (returnTo) return <Linked returnTo={returnTo}>{whenLinked}</Linked>;
  if (problem?.key === 'expired') {
    return <Expired recipient={recipient} onSignInAgain={session && signInAgain} />;
  }
  return (
    <Busy when={pending}>
      <Card title={text('authoriseTitle')}>
        {session && <Account email={session.email} onSwitch={signInAgain} />}
        {hasLocations && intro}
        <ConsentForm
          authorisation={authorisation}
          problem={problem}
          setProblem={setProblem}
          onAuthorise={authorise}
        />
        <PrivacyLinks />
      </Card>
    </Busy>
  );
}
