import { GoogleLogo, type AssistantProfile, type MessageKey } from '@porchlight/shared/link-kit';
import type english from '../content/messages/en.json';

export type GoogleKey = MessageKey | keyof typeof english;

export const google: AssistantProfile = {
  id: 'google',
  // Certification requires "Google": an account is not linked to Google Home or Google Assistant.
  name: 'Google',
  Mark: GoogleLogo,
  privacyPolicyUrl: 'https://policies.google.com/privacy',
  callables: {
    password: 'googleAssistantLoginWithEmail',
    social: 'googleAssistantLoginWithGoogle',
    consent: 'updateGoogleAssistantLocationsCall',
  },
};
