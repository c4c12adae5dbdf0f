import { randomUUID } from 'node:crypto';
import { DEMO_SKILL } from '../../accounts/demo-apps';
import { at, listAt, type Caller, type Dialect, type Message, type Wish } from './dialect';

function directive(namespace: string, name: string, rest: object, more?: object): Message {
  const header = { namespace, name, payloadVersion: '3', messageId: randomUUID(), ...more };
  return { name, body: { directive: { header, ...rest } } };
}

function skillEvent(name: string, { customer }: Caller, body: object): Message {
  const System = {
    application: { applicationId: DEMO_SKILL.id },
    user: { userId: `amzn1.ask.account.${customer}` },
  };
  const request = {
    type: `AlexaSkillEvent.${name}`,
    requestId: randomUUID(),
    timestamp: new Date().toISOString(),
    body,
  };
  return { name, body: { version: '1.0', context: { System }, request } };
}

function directiveFor({
  on,
  brightness,
}: Wish): [namespace: string, name: string, payload: object] {
  if (brightness !== undefined)
    return ['Alexa.BrightnessController', 'SetBrightness', { brightness }];
  if (on !== undefined) return ['Alexa.PowerController', on ? 'TurnOn' : 'TurnOff', {}];
  return ['Alexa', 'ReportState', {}];
}

export function alexaDialect(newAmazonCode: () => string): Dialect {
  const bearer = ({ token }: Caller): object => ({ type: 'BearerToken', token });
  return {
    path: '/alexa',
    hasBearer: false,
    greetings: (caller) => [
      directive('Alexa.Authorization', 'AcceptGrant', {
        payload: {
          grant: { type: 'OAuth2.AuthorizationCode', code: newAmazonCode() },
          grantee: bearer(caller),
        },
      }),
      skillEvent('SkillAccountLinked', caller, { accessToken: caller.token }),
    ],
    discovery: (caller) =>
      directive('Alexa.Discovery', 'Discover', { payload: { scope: bearer(caller) } }),
    command(caller, { id, location }, wish) {
      const [namespace, name, payload] = directiveFor(wish);
      const endpoint = { scope: bearer(caller), endpointId: id, cookie: { location } };
      return directive(namespace, name, { endpoint, payload }, { correlationToken: randomUUID() });
    },
    unlinking: (caller) =>
      skillEvent('SkillDisabled', caller, { userInformationPersistenceStatus: 'NOT_PERSISTED' }),
    devicesIn: (reply) =>
      listAt(reply, 'event', 'payload', 'endpoints').map((endpoint) => ({
        id: String(at(endpoint, 'endpointId')),
        name: String(at(endpoint, 'friendlyName')),
        location: String(at(endpoint, 'cookie', 'location')),
      })),
    stateIn(reply) {
      const properties = listAt(reply, 'context', 'properties');
      const valueOf = (name: string): unknown =>
        at(
          properties.find((each) => at(each, 'name') === name),
          'value',
        );
      return { on: valueOf('powerState') === 'ON', brightness: Number(valueOf('brightness')) };
    },
    errorIn: (reply) => at(reply, 'event', 'payload', 'type'),
    tokenErrors: ['INVALID_AUTHORIZATION_CREDENTIAL', 'EXPIRED_AUTHORIZATION_CREDENTIAL'],
  };
}
