import type { Assistant, Part } from './parts';

export interface Member {
  /** 1 is the owner, 2 an Admin, 3 Standard. */
  role: number;
  fName?: string;
  lName?: string;
}

export interface Location {
  name: string;
  userDetails: Record<string, Member>;
}

/** The assistant's authorization request, as our screens pass it on. */
export interface LinkRequest {
  redirectUri: string;
  state: string;
  clientId?: string;
  scope?: string;
  codeChallenge?: string;
  codeChallengeMethod?: string;
}

/** Lets a screen say `msg` in the visitor's language. An unknown reason falls back to `msg`. */
export type Reason =
  | 'bad-credentials'
  | 'try-later'
  | 'second-factor'
  | 'account-disabled'
  | 'social-rejected'
  | 'bad-request'
  | 'bad-input'
  | 'expired'
  | 'no-location'
  | 'location-denied'
  | 'unavailable';

export interface Refusal {
  status: 'error';
  msg: string;
  reason?: Reason;
  /** With `location-denied`: those of the chosen ids that cannot be linked. */
  locations?: string[];
}

export interface PasswordLogin {
  email: string;
  password: string;
  request?: LinkRequest;
}

export interface SocialLogin {
  email: string;
  localId: string;
  displayName: string;
  expiresIn: 3600;
  idToken: string;
  profilePicture: string;
  refreshToken: '';
  registered: boolean;
  request?: LinkRequest;
}

export interface SignedIn {
  status: 'ok';
  /** A short-lived handle. It keys the user's own entry in each location's `userDetails`. */
  code: string;
  locations: Record<string, Location>;
  proof?: string;
  /** The verified address of the account, to show which one is being linked. */
  email?: string;
}

export interface Consent {
  userId: string;
  locations: string[];
  proof?: string;
}

export interface Consented {
  status: 'ok';
  msg?: string;
  redirect?: string;
}

export interface ContactMessage {
  name: string;
  email: string;
  subject: string;
  message: string;
}

export interface LoadFailureReport {
  part: Part;
  release: string | null;
  kind: 'network' | 'timeout' | 'incompatible' | 'threw';
  detail: string;
}

export interface LinkSummary {
  id: string;
  assistant: Assistant;
  locations: string[];
  createdAt: string;
}

interface Call<Payload, Reply = { status: 'ok' }> {
  payload: Payload;
  reply: Reply | Refusal;
}

type ForAssistant<Payload> = Payload & { assistant: Assistant };

/** Every callable under `/api/`, with its payload and reply. */
export interface Callables {
  thirdPartyLogin: Call<PasswordLogin, SignedIn>;
  googleAssistantLoginWithEmail: Call<PasswordLogin, SignedIn>;
  thirdPartyLoginWithGoogle: Call<SocialLogin, SignedIn>;
  googleAssistantLoginWithGoogle: Call<SocialLogin, SignedIn>;
  updateAlexLocationsCall: Call<Consent, Consented>;
  updateGoogleAssistantLocationsCall: Call<Consent, Consented>;
  assistantLogin: Call<ForAssistant<PasswordLogin>, SignedIn>;
  assistantSocialLogin: Call<ForAssistant<SocialLogin>, SignedIn>;
  assistantConsent: Call<ForAssistant<Consent>, Consented>;
  listAssistantLinks: Call<null, { status: 'ok'; links: LinkSummary[] }>;
  unlinkAssistant: Call<{ linkId: string } | { assistant: Assistant }>;
  sendContactMessage: Call<ContactMessage & { draftId?: string }>;
  reportLoadFailure: Call<LoadFailureReport>;
}

export type CallableName = keyof Callables;

export const CONTACT_LIMITS = { name: 120, email: 254, subject: 200, message: 5000 } as const;

/** One address that a reply can be sent to: no list, no display name and no stray sign. */
export const CONTACT_EMAIL =
  /^[^\s@.,;:<>()[\]\\"]+(\.[^\s@.,;:<>()[\]\\"]+)*@[\p{L}\p{M}\d-]+(\.[\p{L}\p{M}\d-]+)+$/u;
