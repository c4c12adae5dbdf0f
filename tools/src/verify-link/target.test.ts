import { resolveConfig } from '@porchlight/shared/config';
import { packageRoot } from '../workspace/package-root';
import { resolveTarget } from './target';

const configOf = (values: object) => resolveConfig(values, { folder: __dirname, packageRoot });
const bare = { config: configOf({}), variables: {} };

test.each(['http://localhost:4300', 'http://127.0.0.1:1/home', 'http://[::1]:4300'])(
  '%s gets the demo values',
  (address) => {
    const { account, clients } = resolveTarget(address, bare);
    expect(account).toEqual({ email: 'owner@example.com', password: 'porchlight-demo' });
    expect(clients.map(({ secret, redirectUris }) => [secret, redirectUris.length])).toEqual([
      ['alexa-demo-secret', 3],
      ['google-demo-secret', 2],
    ]);
  },
);

test.each([
  'https://www.example.com',
  'https://localhost.example.com',
  'https://127.0.0.1.example',
])('%s gets none, and all that is missing is listed', (address) => {
  expect(() => resolveTarget(address, bare)).toThrow(
    /assistants.alexa[^]*LINKING_ALEXA_SECRET[^]*LINKING_GOOGLE_SECRET[^]*--email[^]*LINKING_TEST_PASSWORD/,
  );
});

test('plain http is refused beyond loopback', () => {
  expect(() => resolveTarget('http://www.example.com', bare)).toThrow('https://www.example.com');
});

test.each(['localhost:4300', 'www.example.com', '', 'https://me:secret@example.com'])(
  '"%s" is not an address',
  (address) => expect(() => resolveTarget(address, bare)).toThrow('in the form https://'),
);

test('a live site takes its client from the config, and one secret of a rotation', () => {
  const alexa = { clientId: 'skill', redirectUris: ['https://layla.amazon.com/api/skill/link/V'] };
  const target = resolveTarget('https://www.example.com/home', {
    config: configOf({ assistants: { alexa } }),
    variables: { LINKING_ALEXA_SECRET: 'old new\n', LINKING_TEST_PASSWORD: ' with spaces ' },
    email: 'test@example.com',
    assistant: 'alexa',
  });
  expect(target.cloudSecret).toBeUndefined();
  expect(target.signInAt.origin).toBe('https://identitytoolkit.googleapis.com');
  expect(target).toMatchObject({
    site: 'https://www.example.com',
    isLocal: false,
    account: { email: 'test@example.com', password: ' with spaces ' },
    clients: [{ assistant: 'alexa', name: 'Alexa', ...alexa, secret: 'old' }],
  });
});
