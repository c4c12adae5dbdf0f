import type { IncomingMessage, ServerResponse } from 'node:http';
import { onRequest, type HttpsFunction } from 'firebase-functions/v2/https';
import type { Tally } from '../funnel/tally';
import { SIZES } from '../limits';
import { describeFailure, logLine, type Facts } from '../log';
import { ENDPOINTS } from '../oauth/endpoints';
import { Form } from '../oauth/form';
import { OAuthError } from '../oauth/oauth-error';
import { withBackend, type Host } from './host';
import { OAUTH_FUNCTION } from './routes';

const CHALLENGES: Partial<Record<OAuthError['code'], string>> = {
  invalid_client: 'Basic realm="account linking"',
  invalid_token: 'Bearer error="invalid_token"',
};

const FORM_TYPE = /^application\/x-www-form-urlencoded\s*(;|$)/i;

/** Only Node's own request and response are used, so the local stack can do without Express. */
type Request = IncomingMessage & { rawBody?: Buffer };

function readForm({ rawBody: body, headers }: Request): Form {
  if (!body?.length) return new Form('');
  if (body.length > SIZES.oauthBody) throw new OAuthError('invalid_request', 'too-large', 413);
  if (!FORM_TYPE.test(headers['content-type'] ?? ''))
    throw new OAuthError('invalid_request', 'not-form-encoded');
  return new Form(body.toString());
}

/** Express's `json` would parse its own headers, and hash a body that no cache may keep. */
function send(response: ServerResponse, status: number, reply: object): void {
  const body = JSON.stringify(reply);
  response.writeHead(status, {
    'Content-Type': 'application/json; charset=utf-8',
    'Content-Length': Buffer.byteLength(body),
    'Cache-Control': 'no-store',
    Pragma: 'no-cache',
  });
  response.end(body);
}

/** One function serves all of the endpoints, so that introspections keep the token endpoint warm. */
export function oauthFunction(host: Host): HttpsFunction {
  return onRequest(
    { ...host.options?.all, ...host.options?.[OAUTH_FUNCTION] },
    async (request: Request, response: ServerResponse) => {
      const { url = '', method = '', headers } = request;
      const name = url.replace(/^\/(oauth\/)?|\?.*/g, '');
      const endpoint = ENDPOINTS.get(name);
      const step = endpoint ? name : 'oauth';
      const facts: Facts = {};
      let tally: Tally | undefined;

      try {
        if (!endpoint) throw new OAuthError('invalid_request', 'unknown-endpoint', 404);
        if (!endpoint.methods.includes(method)) {
          response.setHeader('Allow', endpoint.methods.join(', '));
          throw new OAuthError('invalid_request', 'wrong-method', 405);
        }
        const form = readForm(request);
        const { authorization } = headers;
        const reply = await withBackend(host, host.deadlines.oauth, (backend, timing) => {
          tally = backend.tally;
          return endpoint.answer({ backend, form, authorization, facts, ...timing });
        });
        // Only an exchange counts, and a refresh should not wait for another request's count.
        if (facts.release) await tally?.saveBeforeReply();
        host.log(logLine({ step, outcome: 'ok' }, facts));
        send(response, 200, reply);
      } catch (error) {
        if (error instanceof OAuthError) {
          host.log(logLine({ step, outcome: 'refused', reason: error.reason }, facts));
          const challenge = CHALLENGES[error.code];
          if (challenge) response.setHeader('WWW-Authenticate', challenge);
          send(response, error.status, { error: error.code });
          return;
        }
        // An assistant drops the link on `invalid_grant`, and tries again after a 503.
        host.log(logLine({ step, outcome: 'failed', reason: describeFailure(error) }, facts));
        send(response.setHeader('Retry-After', '5'), 503, { error: 'temporarily_unavailable' });
      }
    },
  );
}
