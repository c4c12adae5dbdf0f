import ipaddr from 'ipaddr.js';

/** Who is calling, as far as rate limits can tell. */
export interface Caller {
  /** The client, by the count of trusted proxies. */
  address: string;
  /** Whoever connected to the nearest proxy. Not even a caller who skips the others can forge it. */
  lastHop: string;
}

/** One IPv6 subscriber holds at least a /64 and often a /56, so that counts as one address. */
function subscriberOf(text: string | undefined): string {
  if (!text || !ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.toString();
  const network = address.toByteArray().fill(0, 7);
  return `${ipaddr.fromByteArray(network).toString()}/56`;
}

/** Each proxy appends its own peer to the header. All that is further left may be forged. */
export function callerOf(
  peer: string | undefined,
  forwardedFor: string | undefined,
  trustedProxies: number,
): Caller {
  const forwarded = forwardedFor?.split(',').map((hop) => hop.trim()) ?? [];
  const nearestFirst = [peer, ...forwarded.reverse()].slice(0, trustedProxies + 1);
  return {
    address: subscriberOf(nearestFirst.at(-1)),
    lastHop: subscriberOf(nearestFirst[1] ?? peer),
  };
}
