import { join } from 'node:path';
import { linkPart } from '../../../node/link-kit';
import type { TestedRemote } from '../../../testing';
import * as kit from '..';

export const SAMPLE_MESSAGES = join(__dirname, 'messages');

const sampleAssistant: kit.AssistantProfile = {
  id: 'alexa',
  name: 'Sample',
  Mark: () => null,
  privacyPolicyUrl: 'https://assistant.example/privacy',
  callables: {
    password: 'thirdPartyLogin',
    social: 'thirdPartyLoginWithGoogle',
    consent: 'updateAlexLocationsCall',
  },
};

function Login() {
  const authorise = kit.useOpenAuthorise();
  const signIn = kit.useSignIn(authorise.open);
  if (signIn.refusal) return <kit.StartAgain {...signIn.refusal} />;
  if (signIn.form.name === 'reset') return <kit.PasswordReset signIn={signIn} />;
  if (signIn.form.name === 'code') return <kit.SecondFactor signIn={signIn} />;
  return (
    <kit.Busy when={signIn.busy}>
      <kit.PasswordForm signIn={signIn} />
      <kit.SocialButtons signIn={signIn} />
    </kit.Busy>
  );
}

function Authorise() {
  const consent = kit.useConsent();
  if (consent.stage === 'refused') return <kit.StartAgain fault={consent.fault} />;
  if (consent.stage === 'linked') return <button onClick={consent.close}>Close</button>;
  if (consent.stage === 'expired') return <kit.Expired consent={consent} />;
  return (
    <kit.Card title="Authorise">
      <kit.Account consent={consent} />
      <kit.ConsentForm consent={consent} />
    </kit.Card>
  );
}

export function sampleScreen(element: React.ReactElement) {
  return kit.linkScreen({ assistant: sampleAssistant, titleKey: 'title', element });
}

/** The least that a remote can compose. The kit's tests use it, and so no team's screens or texts. */
export const sampleRemote: TestedRemote = {
  part: linkPart({
    assistant: 'alexa',
    messages: SAMPLE_MESSAGES,
    screens: { login: { paths: ['/alexa/login'] }, authorise: { paths: ['/alexa/success/*'] } },
  }),
  screens: { login: sampleScreen(<Login />), authorise: sampleScreen(<Authorise />) },
};
