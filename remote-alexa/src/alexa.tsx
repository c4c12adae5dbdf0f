import type { AssistantProfile, MessageKey } from '@porchlight/shared/link-kit';
import type { ReactElement } from 'react';
import type english from '../content/messages/en.json';

export type AlexaKey = MessageKey | keyof typeof english;

function LightRing(): ReactElement {
  return (
    <svg viewBox="0 0 32 32" fill="none" strokeWidth="4.5" strokeLinecap="round">
      <circle cx="16" cy="16" r="12" stroke="#1463d8" />
      <path d="M16 4a12 12 0 0 1 12 12" stroke="#35c8f5" />
    </svg>
  );
}

export const alexa: AssistantProfile = {
  id: 'alexa',
  name: 'Alexa',
  Mark: LightRing,
  privacyPolicyUrl: 'https://www.amazon.com/privacy',
  callables: {
    password: 'thirdPartyLogin',
    social: 'thirdPartyLoginWithGoogle',
    consent: 'updateAlexLocationsCall',
  },
};
