// An Alexa smart-home skill: directives of payload version 3, and skill events.
const { randomUUID } = require('node:crypto');
const { dim, isBrightness, lampsOf } = require('./lamps');
const { postForm } = require('./site');

const AMAZON_TOKEN_URL = 'https://api.amazon.com/auth/o2/token';
const PROPERTIES = [
  ['Alexa.PowerController', 'powerState', (lamp) => (lamp.on ? 'ON' : 'OFF')],
  ['Alexa.BrightnessController', 'brightness', (lamp) => lamp.brightness],
  ['Alexa.EndpointHealth', 'connectivity', () => ({ value: 'OK' })],
];

function reply({ header, endpoint }, namespace, name, payload = {}) {
  const { correlationToken } = header;
  return {
    event: {
      header: { namespace, name, payloadVersion: '3', messageId: randomUUID(), correlationToken },
      endpoint: endpoint && { endpointId: endpoint.endpointId },
      payload,
    },
  };
}

function refuse(directive, type, message, more) {
  return reply(directive, 'Alexa', 'ErrorResponse', { type, message, ...more });
}

function describe({ id, name, location }) {
  const capability = (name, more) => ({
    type: 'AlexaInterface',
    interface: name,
    version: '3',
    ...more,
  });
  const reported = PROPERTIES.map(([namespace, property]) =>
    capability(namespace, {
      properties: {
        supported: [{ name: property }],
        retrievable: true,
        proactivelyReported: false,
      },
    }),
  );
  return {
    endpointId: id,
    friendlyName: name,
    description: 'A sample dimmable lamp',
    manufacturerName: 'Sample',
    displayCategories: ['LIGHT'],
    cookie: { location },
    capabilities: [capability('Alexa'), ...reported],
  };
}

function withState(directive, name, lamp) {
  const sample = { timeOfSample: new Date().toISOString(), uncertaintyInMilliseconds: 0 };
  const properties = PROPERTIES.map(([namespace, property, read]) => ({
    namespace,
    name: property,
    value: read(lamp),
    ...sample,
  }));
  return { ...reply(directive, 'Alexa', name), context: { properties } };
}

function control(directive, lamp) {
  const { header, payload } = directive;
  const outOfRange = (minimumValue) =>
    refuse(directive, 'VALUE_OUT_OF_RANGE', 'The brightness is out of range.', {
      validRange: { minimumValue, maximumValue: 100 },
    });

  switch (`${header.namespace}.${header.name}`) {
    case 'Alexa.ReportState':
      return withState(directive, 'StateReport', lamp);
    case 'Alexa.PowerController.TurnOn':
    case 'Alexa.PowerController.TurnOff':
      lamp.on = header.name === 'TurnOn';
      break;
    case 'Alexa.BrightnessController.SetBrightness':
      if (!isBrightness(payload?.brightness)) return outOfRange(0);
      dim(lamp, payload.brightness);
      break;
    case 'Alexa.BrightnessController.AdjustBrightness': {
      const delta = payload?.brightnessDelta;
      if (!Number.isInteger(delta) || Math.abs(delta) > 100) return outOfRange(-100);
      dim(lamp, Math.min(100, (lamp.on ? lamp.brightness : 0) + delta));
      break;
    }
    default:
      return refuse(directive, 'INVALID_DIRECTIVE', 'A lamp cannot do that.');
  }
  return withState(directive, 'Response', lamp);
}

/** `customers` and `eventTokens` are maps. In a real cloud they are tables, which outlive a restart. */
function createSkill({ site, lamps, amazon, customers, eventTokens }) {
  /** If this is not answered, linking fails although OAuth has succeeded. */
  async function acceptGrant(directive) {
    const answer = (name, payload) => reply(directive, 'Alexa.Authorization', name, payload);
    let link;
    try {
      const { grant, grantee } = directive.payload;
      link = await site.linkOf(grantee.token);
      if (!link) throw new Error('The token is not active.');
      // Only a skill that sends events needs Amazon's tokens.
      if (amazon) {
        const client = { client_id: amazon.clientId, client_secret: amazon.secret };
        const fields = { grant_type: 'authorization_code', code: grant.code, ...client };
        eventTokens.set(link.link_id, await postForm(amazon.tokenUrl ?? AMAZON_TOKEN_URL, fields));
      }
      return answer('AcceptGrant.Response');
    } catch ({ message }) {
      // Alexa now drops the link, and sends no event about it.
      if (link) await end(link.link_id).catch(console.error);
      return answer('ErrorResponse', { type: 'ACCEPT_GRANT_FAILED', message });
    }
  }

  async function direct(directive) {
    const { header, endpoint, payload } = directive;
    if (header.name === 'AcceptGrant') return acceptGrant(directive);
    const link = await site.linkOf((endpoint ?? payload)?.scope?.token);
    if (!link) return refuse(directive, 'INVALID_AUTHORIZATION_CREDENTIAL', 'The link has ended.');

    const own = lampsOf(lamps, link);
    if (header.name === 'Discover') {
      return reply(directive, 'Alexa.Discovery', 'Discover.Response', {
        endpoints: own.map(describe),
      });
    }
    const lamp = own.find(({ id }) => id === endpoint?.endpointId);
    return lamp
      ? control(directive, lamp)
      : refuse(directive, 'NO_SUCH_ENDPOINT', 'There is no such lamp.');
  }

  async function end(linkId) {
    await site.endLink(linkId);
    eventTokens.delete(linkId);
  }

  /** Alexa never revokes. Its skill-disabled event has only Amazon's user id, so note that at linking. */
  async function hear({ context, request }) {
    const isLinked = request.type === 'AlexaSkillEvent.SkillAccountLinked';
    if (!isLinked && request.type !== 'AlexaSkillEvent.SkillDisabled') return {};
    const link = isLinked ? await site.linkOf(request.body?.accessToken) : undefined;
    if (isLinked && !link) return {};

    // Events can come out of order. The later one stands, and the link of the other is ended.
    const { userId } = context.System.user;
    const heard = { linkId: link?.link_id, time: Date.parse(request.timestamp) };
    const known = customers.get(userId);
    const [earlier, later] = known?.time > heard.time ? [heard, known] : [known, heard];
    if (earlier?.linkId && earlier.linkId !== later.linkId) await end(earlier.linkId);
    customers.set(userId, later);
    return {};
  }

  /** As a Lambda's handler. An event that throws is sent again. */
  return async function handle(message) {
    if (!message.directive) return hear(message);
    // An outage must not look like a dead token or an empty home: Alexa would drop the link or the lamps.
    return direct(message.directive).catch((error) => {
      console.error(`The skill failed: ${error.message}`);
      return refuse(message.directive, 'INTERNAL_ERROR', 'Please try again.');
    });
  };
}

module.exports = { createSkill };
