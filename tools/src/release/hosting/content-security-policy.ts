import type { Environment } from '@porchlight/shared/contract';

const SELF = "'self'";
const NONE = "'none'";
const FIREBASE_AUTH = [
  'https://identitytoolkit.googleapis.com',
  'https://securetoken.googleapis.com',
];
/** Redirect sign-in loads its frame messaging from here, and only once a customer chooses it. */
const SIGN_IN_SCRIPTS = 'https://apis.google.com';
/** Loaded only to send a second factor's SMS. The paths keep out all else on these hosts. */
const RECAPTCHA = {
  api: 'https://www.google.com/recaptcha/',
  scripts: 'https://www.gstatic.com/recaptcha/',
  frames: 'https://recaptcha.google.com/recaptcha/',
};

interface Allowances {
  /** Of the shell's starter. */
  inlineHash?: string;
  signsIn?: boolean;
  foreignOrigin?: string;
}

export function contentSecurityPolicy(
  { origins }: Environment,
  { inlineHash, signsIn, foreignOrigin }: Allowances,
): string {
  const foreign = foreignOrigin ? [foreignOrigin] : [];
  const parts = [SELF, ...Object.values(origins), ...foreign];
  const directives = {
    'default-src': [SELF, ...foreign],
    'script-src': [
      ...parts,
      ...(signsIn ? [SIGN_IN_SCRIPTS, RECAPTCHA.api, RECAPTCHA.scripts] : []),
      ...(inlineHash ? [`'${inlineHash}'`] : []),
    ],
    // The critical CSS is inline, and one policy serves every page.
    'style-src': [...parts, "'unsafe-inline'"],
    'img-src': [...parts, 'data:'],
    'connect-src': signsIn ? [...parts, ...FIREBASE_AUTH, RECAPTCHA.api] : parts,
    'frame-src': signsIn ? [SELF, RECAPTCHA.api, RECAPTCHA.frames] : [NONE],
    'frame-ancestors': [NONE],
    'form-action': [SELF],
    'base-uri': [NONE],
    'object-src': [NONE],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}

/** A maker's SVG is a picture, also when it is opened on its own. */
export const PICTURE_POLICY = `default-src ${NONE}; style-src 'unsafe-inline'; img-src data:; frame-ancestors ${NONE}`;
