import type { SignedIn } from '../../api/callables';
import type { AssistantProfile } from '../assistant';
import { authoriseScreen } from '../authorise/authorise-screen';
import { loginScreen } from '../login/login-screen';
import { linkPart } from '../release/link-part';
import type { LinkRemote } from './screen-driver';

const profile: AssistantProfile = {
  id: 'alexa',
  name: 'Alexa',
  Mark: () => null,
  privacyPolicyUrl: 'https://assistant.example/privacy',
  callables: {
    password: 'thirdPartyLogin',
    social: 'thirdPartyLoginWithGoogle',
    consent: 'updateAlexLocationsCall',
  },
};

/** The kit with nothing of a remote's own but its texts. */
export const sampleRemote: LinkRemote = {
  part: linkPart('alexa', { login: '', authorise: '' }),
  login: loginScreen(profile, { intro: null }),
  authorise: authoriseScreen(profile, { whenLinked: null }),
};

export const SIGNED_IN: SignedIn = {
  status: 'ok',
  code: 'handle',
  proof: 'proof',
  email: 'pat@example.com',
  locations: {
    home: { name: 'Home', userDetails: { handle: { role: 1, fName: 'Pat', lName: 'Doe' } } },
    office: {
      name: 'Office',
      userDetails: { handle: { role: 2 }, owner: { role: 1, fName: 'Sam', lName: 'Roe' } },
    },
  },
};
