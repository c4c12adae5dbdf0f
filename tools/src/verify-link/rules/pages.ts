import { loginAddress, requestSite, type Reply } from '@porchlight/local';
import { demand } from '../demand';
import type { Player } from '../player';
import type { Rule } from '../rule';

const HEADER_REMEDY =
  'Deploy the shell again, and let no proxy or CDN in front of it drop headers.';

function loginScreenOf(player: Player): URL {
  return loginAddress(player.target.site, player.authorization());
}

function linkScreensOf(player: Player): URL[] {
  const login = loginScreenOf(player);
  return [login, new URL('success/handle/address/locations', login)];
}

async function openPage(url: URL): Promise<Reply> {
  const reply = await requestSite(url);
  demand(reply.status === 200, `${url.pathname} answered ${reply.status}`);
  demand(reply.headers.get('content-type')?.includes('html'), `${url.pathname} is not HTML`);
  return reply;
}

/** A header of each link screen. A screen that does not open is the fault of another rule. */
async function headersOfScreens(player: Player): Promise<[string, Headers][]> {
  const replies = linkScreensOf(player).map(async (url): Promise<[string, Headers]> => {
    return [url.pathname, (await requestSite(url)).headers];
  });
  return Promise.all(replies);
}

function forbidsFraming(headers: Headers): boolean {
  const policy = headers.get('content-security-policy') ?? '';
  const ancestors = /frame-ancestors([^;,]*)/i.exec(policy)?.[1]?.trim();
  // Where both are present, browsers obey only the policy.
  if (ancestors !== undefined) return ["'none'", "'self'"].includes(ancestors);
  return /^(deny|sameorigin)$/i.test(headers.get('x-frame-options') ?? '');
}

export const PAGE_RULES: Rule[] = [
  {
    id: 'screens',
    says: 'The login and authorise screens open',
    remedy: "Deploy the assistant's remote and then the shell, whose pages and rewrites name it.",
    async check(player) {
      for (const url of linkScreensOf(player)) await openPage(url);
    },
  },
  {
    id: 'no-framing',
    says: 'No other site can frame the link screens',
    remedy: HEADER_REMEDY,
    async check(player) {
      for (const [path, headers] of await headersOfScreens(player)) {
        demand(forbidsFraming(headers), `${path} has no frame-ancestors that shuts others out`);
      }
    },
  },
  {
    id: 'no-referrer',
    says: 'The link screens do not leak their address',
    remedy: HEADER_REMEDY,
    async check(player) {
      for (const [path, headers] of await headersOfScreens(player)) {
        const policy = headers.get('referrer-policy')?.split(',').at(-1)?.trim();
        demand(policy === 'no-referrer', `${path} lacks "Referrer-Policy: no-referrer"`);
      }
    },
  },
  {
    id: 'google-wording',
    says: 'The login screen says that signing in authorizes Google, and offers Cancel',
    remedy: "Restore these in the English link-screen texts, and release Google's remote.",
    appliesTo: ({ assistant }) => assistant === 'google',
    async check(player) {
      const { text } = await requestSite(loginScreenOf(player));
      const sentence = />[^<>]*authori[sz]\w+ Google to control/;
      demand(sentence.test(text), 'the page lacks "authorizing Google to control your devices"');
      demand(/>\s*Cancel\s*</.test(text), 'the page has no Cancel');
    },
  },
  {
    id: 'legal-pages',
    says: 'The privacy policy and the terms open',
    remedy: 'Deploy the shell. "porchlight doctor" tells whether they are still the samples.',
    async check({ target }) {
      await openPage(new URL('/privacypolicy', target.site));
      await openPage(new URL('/termsandconditions', target.site));
    },
  },
];
