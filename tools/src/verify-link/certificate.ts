import { once } from 'node:events';
import { isIP } from 'node:net';
import { connect } from 'node:tls';
import { demand } from './demand';

const TIMEOUT_MS = 20_000;

/** Says who issued the site's certificate, and fails if that is nobody whom Node trusts. */
export async function describeCertificate(site: string): Promise<string> {
  const { hostname, port } = new URL(site);
  const host = hostname.replace(/^\[|\]$/g, '');
  const servername = isIP(host) ? undefined : host;
  // Nothing is sent, and the issuer of a bad certificate is worth naming too.
  const socket = connect({
    host,
    servername,
    port: Number(port || 443),
    rejectUnauthorized: false,
  });
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const { issuer, valid_to: end } = socket.getPeerCertificate();
    const name = [issuer.O, issuer.CN].flat().filter(Boolean).join(', ');
    const caution = name.includes("Let's Encrypt")
      ? " One of Amazon's pages refuses that issuer, though its newest does not: try a link from the Alexa app."
      : '';
    const description = `Issued by ${name}, until ${end}.${caution}`;
    demand(socket.authorized, `${String(socket.authorizationError)}. ${description}`);
    return description;
  } finally {
    socket.destroy();
  }
}
