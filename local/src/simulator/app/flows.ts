/** The three ways in which an app links. */
export const FLOWS = {
  'from-alexa': {
    assistant: 'alexa',
    start: 'Start in the Alexa app',
    opening:
      "The Alexa app opened the maker's app by its Universal Link, with a state and a PKCE challenge.",
  },
  'enable-skill': {
    assistant: 'alexa',
    start: 'Enable the Alexa skill from here',
    opening: "The customer agreed at Amazon, which sent the maker's app a code.",
  },
  'app-flip': {
    assistant: 'google',
    start: "Start in Google's app (App Flip)",
    opening: "Google's app opened the maker's app, with a state and no PKCE.",
  },
} as const;

export type Flow = keyof typeof FLOWS;

export function isFlow(name: string): name is Flow {
  return Object.hasOwn(FLOWS, name);
}
