// A Google Home fulfillment. Each function takes the lamps of one link, and gives a reply's payload.
const { dim, isBrightness, lampsOf } = require('./lamps');

function stateOf({ on, brightness }) {
  return { online: true, on, brightness };
}

function sync(own, link) {
  const devices = own.map(({ id, name, location }) => ({
    id,
    type: 'action.devices.types.LIGHT',
    traits: ['action.devices.traits.OnOff', 'action.devices.traits.Brightness'],
    name: { name },
    willReportState: false,
    customData: { location },
  }));
  return { agentUserId: link.sub, devices };
}

function query(own, { devices = [] } = {}) {
  const states = devices.map(({ id }) => {
    const lamp = own.find((each) => each.id === id);
    const missing = { status: 'ERROR', online: false, errorCode: 'deviceNotFound' };
    return [id, lamp ? { status: 'SUCCESS', ...stateOf(lamp) } : missing];
  });
  return { devices: Object.fromEntries(states) };
}

/** Gives an error code, or nothing if it is done. */
function apply(lamp, { command, params }) {
  if (command === 'action.devices.commands.OnOff') {
    if (typeof params?.on !== 'boolean') return 'protocolError';
    lamp.on = params.on;
  } else if (command === 'action.devices.commands.BrightnessAbsolute') {
    if (!isBrightness(params?.brightness)) return 'valueOutOfRange';
    dim(lamp, params.brightness);
  } else return 'functionNotSupported';
}

function execute(own, { commands = [] } = {}) {
  const results = commands.flatMap(({ devices, execution }) =>
    devices.map(({ id }) => {
      const lamp = own.find((each) => each.id === id);
      let errorCode = lamp ? undefined : 'deviceNotFound';
      for (const step of execution) errorCode ??= apply(lamp, step);
      return errorCode
        ? { ids: [id], status: 'ERROR', errorCode }
        : { ids: [id], status: 'SUCCESS', states: stateOf(lamp) };
    }),
  );
  return { commands: results };
}

function createFulfillment({ site, lamps }) {
  return async function handle({ requestId, inputs: [{ intent, payload }] }, link) {
    const own = lampsOf(lamps, link);
    switch (intent) {
      case 'action.devices.SYNC':
        return { requestId, payload: sync(own, link) };
      case 'action.devices.QUERY':
        return { requestId, payload: query(own, payload) };
      case 'action.devices.EXECUTE':
        return { requestId, payload: execute(own, payload) };
      case 'action.devices.DISCONNECT':
        await site.endLink(link.link_id);
        return {};
      default:
        return { requestId, payload: { errorCode: 'notSupported' } };
    }
  };
}

module.exports = { createFulfillment };
