import type { ComponentType } from 'react';
import type { Assistant } from '../../both/contract/parts';

/** What a remote tells the link kit about its assistant. Its texts are in its content folder. */
export interface AssistantProfile {
  id: Assistant;
  /** Fills `{assistant}` in every text. */
  name: string;
  /** A square picture, shown beside the brand's logo. */
  Mark: ComponentType;
  privacyPolicyUrl: string;
  /** Alexa and Google have callables of their own. Any other uses those that take its id. */
  callables?: {
    password: 'thirdPartyLogin' | 'googleAssistantLoginWithEmail';
    social: 'thirdPartyLoginWithGoogle' | 'googleAssistantLoginWithGoogle';
    consent: 'updateAlexLocationsCall' | 'updateGoogleAssistantLocationsCall';
  };
}
