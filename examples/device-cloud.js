// The gate in front of a device cloud: it lets an assistant's request through only if its access
// token covers the location now. Your Alexa skill and Google fulfillment need the same check.
//
//   DEVICE_CLOUD_SECRET=device-cloud-demo-secret node examples/device-cloud.js
//   curl -H "Authorization: Bearer $TOKEN" http://127.0.0.1:4310/locations/home/devices
const { createServer } = require('node:http');

const { SITE_URL = 'http://localhost:4300', PORT = '4310', DEVICE_CLOUD_SECRET } = process.env;
const TIMEOUT_MS = 3000;

/** Asks the site whose token this is. Throws if the site cannot say. */
async function introspect(token) {
  const response = await fetch(new URL('/oauth/introspect', SITE_URL), {
    method: 'POST',
    body: new URLSearchParams({
      token,
      client_id: 'device-cloud',
      client_secret: DEVICE_CLOUD_SECRET,
    }),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status !== 200) throw new Error(`the site answered ${response.status}`);
  return response.json();
}

async function answer(request) {
  const segment = /^\/locations\/([^/]+)\/devices$/.exec(request.url)?.[1];
  if (!segment) return { status: 404, body: { error: 'not_found' } };

  const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const link = token ? await introspect(token) : { active: false };
  if (!link.active) {
    const headers = { 'www-authenticate': 'Bearer' };
    return { status: 401, headers, body: { error: 'invalid_token' } };
  }

  const location = link.locations.find((id) => encodeURIComponent(id) === segment);
  if (!location) return { status: 403, body: { error: 'location_not_linked' } };

  // From here on the work is yours: look up the location's devices, or send them the command.
  return { status: 200, body: { user: link.sub, assistant: link.client_id, location } };
}

/** An outage says nothing about the token. A 401 here could make the assistant drop the link. */
function unavailable(error) {
  console.error(`Introspection failed: ${error.message}`);
  const headers = { 'retry-after': '5' };
  return { status: 503, headers, body: { error: 'temporarily_unavailable' } };
}

if (!DEVICE_CLOUD_SECRET) {
  console.error('Set DEVICE_CLOUD_SECRET to the secret of the client "device-cloud".');
  process.exit(1);
}

const server = createServer(async (request, response) => {
  const { status, headers, body } = await answer(request).catch(unavailable);
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(`${JSON.stringify(body)}\n`);
});

server.listen(Number(PORT), '127.0.0.1', () => {
  console.log(`The device cloud listens at http://127.0.0.1:${server.address().port}`);
});
