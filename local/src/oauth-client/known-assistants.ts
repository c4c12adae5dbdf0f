import { DEMO_PROJECT } from '@porchlight/shared/config';
import { entryNamed, type Assistant, type CallableName } from '@porchlight/shared/contract';

/** How an assistant's own servers behave, which is what the command plays and checks. */
interface Habits {
  /** Where it puts its credentials unless its console says otherwise. */
  sentIn: 'basic' | 'body';
  /** The addresses that it returns to, up to the maker's vendor id or project id. */
  redirectPrefixes: string[];
  /** Registered locally, until the config has the maker's own. */
  demoRedirects: string[];
  /** What an old server's export may call it. */
  otherNames: string[];
  callables: Record<'login' | 'consent', CallableName>;
}

const AMAZON = ['pitangui.amazon.com', 'layla.amazon.com', 'alexa.amazon.co.jp'].map(
  (host) => `https://${host}/api/skill/link/`,
);
const GOOGLE = ['oauth-redirect', 'oauth-redirect-sandbox'].map(
  (host) => `https://${host}.googleusercontent.com/r/`,
);

const KNOWN: Record<Assistant, Habits> = {
  alexa: {
    sentIn: 'basic',
    redirectPrefixes: AMAZON,
    demoRedirects: AMAZON.map((prefix) => `${prefix}M0DEMOVENDOR`),
    otherNames: ['amazon', 'amazonalexa'],
    callables: { login: 'thirdPartyLogin', consent: 'updateAlexLocationsCall' },
  },
  google: {
    sentIn: 'body',
    redirectPrefixes: GOOGLE,
    demoRedirects: GOOGLE.map((prefix) => prefix + DEMO_PROJECT),
    otherNames: ['googleassistant', 'googlehome'],
    callables: {
      login: 'googleAssistantLoginWithEmail',
      consent: 'updateGoogleAssistantLocationsCall',
    },
  },
};

/** Any other assistant is played as a plain OAuth client. */
export function habitsOf(assistant: Assistant): Habits {
  return (
    entryNamed(KNOWN, assistant) ?? {
      sentIn: 'basic',
      redirectPrefixes: [],
      demoRedirects: [`https://${assistant}.example/demo-callback`],
      otherNames: [],
      callables: { login: 'assistantLogin', consent: 'assistantConsent' },
    }
  );
}
