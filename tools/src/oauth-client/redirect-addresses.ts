import type { Assistant } from '@porchlight/shared/contract';

/** The addresses that each assistant returns to, up to the maker's vendor id or project id. */
export const REDIRECT_PREFIXES: Record<Assistant, string[]> = {
  alexa: ['pitangui.amazon.com', 'layla.amazon.com', 'alexa.amazon.co.jp'].map(
    (host) => `https://${host}/api/skill/link/`,
  ),
  google: ['oauth-redirect', 'oauth-redirect-sandbox'].map(
    (host) => `https://${host}.googleusercontent.com/r/`,
  ),
};

export function redirectAddresses(assistant: Assistant, id: string): string[] {
  return REDIRECT_PREFIXES[assistant].map((prefix) => prefix + id);
}
