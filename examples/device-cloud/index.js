// The device cloud's three routes.
const { createSkill } = require('./alexa');
const { createFulfillment } = require('./google');
const { sampleLamps } = require('./lamps');
const { connectToSite } = require('./site');

const INVALID_TOKEN = {
  status: 401,
  headers: { 'www-authenticate': 'Bearer' },
  body: { error: 'invalid_token' },
};
const BAD_MESSAGE = { status: 400, body: { error: 'invalid_request' } };

function parse(body) {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** An outage says nothing about the token. A 401 here could make the assistant drop the link. */
function unavailable(error) {
  console.error(`The device cloud failed: ${error.message}`);
  return {
    status: 503,
    headers: { 'retry-after': '5' },
    body: { error: 'temporarily_unavailable' },
  };
}

function createDeviceCloud({ siteUrl, secret, amazon, customers = new Map() }) {
  const site = connectToSite(siteUrl, secret);
  const lamps = sampleLamps();
  const skill = createSkill({ site, lamps, amazon, customers, eventTokens: new Map() });
  const fulfillment = createFulfillment({ site, lamps });

  async function route({ method, path, authorization, body }) {
    const message = parse(body);
    // A skill event has no token. In a real cloud only your skill's Lambda may reach this route.
    if (method === 'POST' && path === '/alexa') {
      const isKnown =
        message?.directive?.header ?? (message?.request && message.context?.System?.user);
      return isKnown ? { status: 200, body: await skill(message) } : BAD_MESSAGE;
    }

    const isGoogle = method === 'POST' && path === '/google';
    const segment = /^\/locations\/([^/]+)\/devices$/.exec(path)?.[1];
    if (!isGoogle && !segment) return { status: 404, body: { error: 'not_found' } };
    const link = await site.linkOf(/^Bearer (\S+)$/i.exec(authorization ?? '')?.[1]);
    if (!link) return INVALID_TOKEN;
    if (isGoogle)
      return message?.inputs?.[0]
        ? { status: 200, body: await fulfillment(message, link) }
        : BAD_MESSAGE;

    const location = link.locations.find((id) => encodeURIComponent(id) === segment);
    if (!location) return { status: 403, body: { error: 'location_not_linked' } };
    return { status: 200, body: { user: link.sub, assistant: link.client_id, location } };
  }

  return { lamps, answer: (request) => route(request).catch(unavailable) };
}

module.exports = { createDeviceCloud };
