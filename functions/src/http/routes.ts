import type { Assistant, CallableName } from '@porchlight/shared/contract';

export const OAUTH_FUNCTION = 'assistantOAuth';

interface CallableRoute {
  /** Its name in the log. */
  step: string;
  assistant?: Assistant;
  /** Off for the rest, so that no other site can make its visitors' browsers guess passwords. */
  crossOrigin?: true;
}

export const CALLABLES: Record<CallableName, CallableRoute> = {
  thirdPartyLogin: { step: 'login', assistant: 'alexa' },
  googleAssistantLoginWithEmail: { step: 'login', assistant: 'google' },
  thirdPartyLoginWithGoogle: { step: 'social-login', assistant: 'alexa' },
  googleAssistantLoginWithGoogle: { step: 'social-login', assistant: 'google' },
  updateAlexLocationsCall: { step: 'consent', assistant: 'alexa' },
  updateGoogleAssistantLocationsCall: { step: 'consent', assistant: 'google' },
  assistantLogin: { step: 'login' },
  assistantSocialLogin: { step: 'social-login' },
  assistantConsent: { step: 'consent' },
  sendSecondFactorCode: { step: 'send-code' },
  verifySecondFactor: { step: 'second-factor' },
  listAssistantLinks: { step: 'list-links', crossOrigin: true },
  unlinkAssistant: { step: 'unlink', crossOrigin: true },
  sendContactMessage: { step: 'contact' },
  reportLoadFailure: { step: 'load-failure' },
};

export const CALLABLE_NAMES = Object.keys(CALLABLES) as CallableName[];
