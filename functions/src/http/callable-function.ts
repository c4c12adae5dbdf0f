import type { CallableName } from '@porchlight/shared/contract';
import {
  HttpsError,
  onCall,
  type CallableRequest,
  type HttpsFunction,
  type Request,
} from 'firebase-functions/v2/https';
import { Refused } from '../callables/refusal';
import { readShown } from '../funnel/shown';
import type { Tally } from '../funnel/tally';
import { describeFailure, logLine, type Facts } from '../log';
import { protocolFault } from './callable-protocol';
import { callerOf } from '../callables/caller';
import { withBackend, type Host } from './host';
import { CALLABLES } from './routes';

const idTokens = new WeakMap<Request, string | undefined>();

/**
 * The handlers verify ID tokens themselves. The SDK would accept a revoked one, call an outage
 * "unauthenticated", and refuse a login over a stale one that the login does not even use.
 */
function takeTokensFromSdk(request: Request): void {
  idTokens.set(request, /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1]);
  delete request.headers.authorization;
  delete request.headers['x-firebase-appcheck'];
}

async function answer(host: Host, name: CallableName, request: CallableRequest): Promise<object> {
  const { step, assistant, moreTime = 0, holdForCounts } = CALLABLES[name];
  const { data, rawRequest } = request;
  const { shown, reference } = readShown(data);
  const facts: Facts = { assistant, release: shown?.release, reference };
  let tally: Tally | undefined;
  const countRefusal = (reason = 'unavailable'): void => {
    // Being asked for a second factor is a step on the way.
    if (facts.assistant && reason !== 'second-factor')
      tally?.count(String(facts.assistant), shown, `refused:${reason}`);
  };
  try {
    const { HANDLERS } = await import('../callables/handlers');
    const reply = await withBackend(host, host.deadlines.callable + moreTime, (backend) => {
      tally = backend.tally;
      const forwardedFor = rawRequest.get('X-Forwarded-For');
      const { trustedProxies } = backend.policy;
      const caller = callerOf(rawRequest.socket.remoteAddress, forwardedFor, trustedProxies);
      return HANDLERS[name]({
        backend,
        data,
        caller,
        shown,
        facts,
        idToken: idTokens.get(rawRequest),
      });
    });
    // A reply that is `ok` may still leave the customer with no way on, and then it has a reason.
    host.log(logLine({ step, outcome: facts.reason ? 'refused' : 'ok' }, facts));
    return reply;
  } catch (error) {
    if (error instanceof Refused) {
      host.log(logLine({ step, outcome: error.outcome, reason: error.detail }, facts));
      countRefusal(error.reply.reason);
      return error.reply;
    }
    if (error instanceof HttpsError) {
      host.log(logLine({ step, outcome: 'refused', reason: error.code }, facts));
      throw error;
    }
    host.log(logLine({ step, outcome: 'failed', reason: describeFailure(error) }, facts));
    countRefusal();
    const { msg, reason } = new Refused('unavailable').reply;
    throw new HttpsError('unavailable', msg, { reason });
  } finally {
    await tally?.saveBeforeReply(holdForCounts);
  }
}

export function callableFunction(host: Host, name: CallableName): HttpsFunction {
  const { step, assistant, crossOrigin = false } = CALLABLES[name];
  const options = { ...host.options?.all, ...host.options?.[name], cors: crossOrigin };
  const callable = onCall(options, (request) => answer(host, name, request));

  const guarded = async (...[request, response]: Parameters<HttpsFunction>): Promise<void> => {
    response.set('Cache-Control', 'no-store');
    const isPreflight = crossOrigin && request.method === 'OPTIONS';
    const fault = isPreflight ? undefined : protocolFault(request);
    if (fault) {
      host.log(logLine({ step, outcome: 'refused', reason: fault.reason }, { assistant }));
      const error = new HttpsError('invalid-argument', `Bad request: ${fault.reason}`);
      response.status(fault.status).json({ error });
      return;
    }
    takeTokensFromSdk(request);
    await callable(request, response);
  };
  // This copies the description by which Firebase deploys it as a callable.
  return Object.assign(guarded, callable);
}
