import type { IncomingMessage, RequestListener } from 'node:http';
import { dirname, join } from 'node:path';
import { CALLABLE_NAMES, logLine, SIZES, type Host } from '@porchlight/functions';
import { callableFunction, oauthFunction } from '@porchlight/functions/firebase';
import express, { type Response } from 'express';
import type { HttpsFunction, Request } from 'firebase-functions/v2/https';

/** The SDK prints a debug line for every call, and has no setting for that. */
function muteSdkDebugLines(): void {
  const file = join(dirname(require.resolve('firebase-functions/logger')), 'common.js');
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the package does not export it
  const sdk = require(file) as { UNPATCHED_CONSOLE?: Pick<Console, 'debug'> };
  if (sdk.UNPATCHED_CONSOLE) sdk.UNPATCHED_CONSOLE.debug = () => {};
}

function keepRawBody(request: IncomingMessage, _response: unknown, rawBody: Buffer): void {
  Object.assign(request, { rawBody });
}

function asHandler(cloudFunction: HttpsFunction): RequestListener {
  return (request, response) => cloudFunction(request as Request, response as Response);
}

/** Reads the body first. Express's own handler would print a failure, which quotes the body. */
function withBody(
  read: ReturnType<typeof express.raw>,
  handle: RequestListener,
  refuse: (reason?: string) => object,
): RequestListener {
  return (request, response) =>
    read(request, response, (fault?: { status?: number; type?: string }) => {
      if (!fault) return handle(request, response);
      const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
      response.writeHead(fault.status ?? 500, headers).end(JSON.stringify(refuse(fault.type)));
    });
}

/** Does for the functions what Hosting's rewrites and Cloud Functions' body parsers do. */
export function mountFunctions(host: Host): RequestListener {
  muteSdkDebugLines();
  const refuse = (step: string, error: unknown) => (reason?: string) => {
    host.log(logLine({ step, outcome: 'refused', reason }, {}));
    return { error };
  };

  const readForm = express.raw({ type: () => true, limit: SIZES.oauthBody, verify: keepRawBody });
  const oauth = withBody(
    readForm,
    asHandler(oauthFunction(host)),
    refuse('oauth', 'invalid_request'),
  );

  const app = express().disable('x-powered-by').disable('etag');
  const readJson = express.json({ limit: SIZES.callableBody, verify: keepRawBody });
  const message = `The body must be JSON of at most ${SIZES.callableBody} bytes`;
  const refuseJson = refuse('api', { status: 'INVALID_ARGUMENT', message });
  for (const name of CALLABLE_NAMES) {
    app.all(
      `/api/${name}`,
      withBody(readJson, asHandler(callableFunction(host, name)), refuseJson),
    );
  }
  app.use((_request, response) => {
    response.status(404).json({ error: { status: 'NOT_FOUND', message: 'No such function' } });
  });
  // An Express app would cost a refresh more than all of its own work does.
  return (request, response) =>
    (request.url?.startsWith('/oauth/') ? oauth : app)(request, response);
}
