import { isLoopback } from '../../both/contract/webhooks';

/** Their tokens are too short, or in the wrong place, to be known by their looks. */
const HOOK_SERVICES = /(^|\.)(slack\.com|zapier\.com|pipedream\.net|ifttt\.com|make\.com)$/;
const TOKEN = /(?=[a-z]*\d)[a-z\d]{12,}|[a-z]{24,}/i;

/** Whether knowing the address is enough to post there. When in doubt, it is. */
export function isItsOwnPassword(address: string): boolean {
  const url = URL.parse(address);
  if (!url || isLoopback(address)) return false;
  const { username, password, search, hostname, pathname } = url;
  return (
    Boolean(username || password || search) || HOOK_SERVICES.test(hostname) || TOKEN.test(pathname)
  );
}
