import type { AssistantProfile, MessageKey } from '@porchlight/shared/link-kit';
import type { ReactElement } from 'react';
import type english from '../content/messages/en.json';

export type TextKey = MessageKey | keyof typeof english;

/** A sample. Use the assistant's own mark, as its brand rules allow. */
function Mark(): ReactElement {
  return (
    <svg viewBox="0 0 32 32" fill="none" stroke="currentColor" strokeWidth="2.5">
      <path d="M5 15 16 5l11 10v12H5z" strokeLinejoin="round" />
      <circle cx="16" cy="18" r="3.5" />
    </svg>
  );
}

export const assistant: AssistantProfile = {
  id: 'myremote',
  name: 'Myremote',
  Mark,
  // A sample. Put the assistant's own policy here before launch.
  privacyPolicyUrl: 'https://example.com/privacy',
};
