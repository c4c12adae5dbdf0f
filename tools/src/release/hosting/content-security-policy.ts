import type { Environment } from '@porchlight/shared/contract';

const SELF = "'self'";
const NONE = "'none'";
const FIREBASE_AUTH = [
  'https://identitytoolkit.googleapis.com',
  'https://securetoken.googleapis.com',
];
/** Redirect sign-in loads its frame messaging from here, and only once a customer chooses it. */
const SIGN_IN_SCRIPTS = 'https://apis.google.com';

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
      ...(signsIn ? [SIGN_IN_SCRIPTS] : []),
      ...(inlineHash ? [`'${inlineHash}'`] : []),
    ],
    // The critical CSS is inline, and one policy serves every page.
    'style-src': [...parts, "'unsafe-inline'"],
    'img-src': [...parts, 'data:'],
    'connect-src': signsIn ? [...parts, ...FIREBASE_AUTH] : parts,
    'frame-src': [signsIn ? SELF : NONE],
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
