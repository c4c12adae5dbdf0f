import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { siteForAllTests } from '@porchlight/local/testing/site';
import { Webhook } from 'standardwebhooks';
import { post } from './post';

const DEMO_SECRET = 'whsec_ZXZlbnRzLWRlbW8tc2VjcmV0LTAwMDAwMDAw';
const MESSAGE = { name: 'Zoë', email: 'a@example.com', subject: '', message: 'a\nघर' };
const site = siteForAllTests();
const heard = [];
const receiver = createServer(async (request, response) => {
  heard.push({ url: request.url, headers: request.headers, body: await text(request) });
  response.writeHead(request.url === '/moved' ? 307 : 204, { location: '/' }).end();
});
let host: string;

beforeAll(async () => {
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  host = `127.0.0.1:${receiver.address().port}`;
});
beforeEach(() => (heard.length = 0));
afterAll(() => void receiver.close().closeAllConnections());

async function sendTo(webhookUrl: string) {
  site.backend.policy.webhookUrl = webhookUrl;
  expect(await site.client.call('sendContactMessage', MESSAGE)).toEqual({ status: 'ok' });
  return site.lastLog().webhook;
}

test('a contact message is posted to loopback, and the library verifies it', async () => {
  expect(await sendTo(`http://${host}/`)).toBe('delivered');

  const [{ body, headers }] = heard;
  expect(new Webhook(DEMO_SECRET).verify(body, headers)).toEqual({
    ...MESSAGE,
    id: expect.any(String),
    receivedAt: expect.any(String),
  });
  expect(headers['webhook-id']).not.toContain('.');
});

test.each([
  'https://crm.example/contact',
  'http://localhost.example/',
  'http://127.0.0.1.example/',
  'http://localhost@crm.example/',
])('a local site sends nothing to %s', async (address) => {
  const realFetch = fetch;
  const elsewhere = [];
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
    if (String(url).startsWith(site.origin)) return realFetch(url, init);
    elsewhere.push(url);
    return new Response();
  });
  expect([await sendTo(address), elsewhere]).toEqual(['held', []]);
});

test('a redirect is not followed', async () => {
  expect([await sendTo(`http://${host}/moved`), heard.length]).toEqual(['failed-307', 1]);
});

test('an address among the secrets is used, with its user and password', async () => {
  site.backend.secretWebhookUrl = `http://ann:p%40ss@${host}/in?token=t`;
  expect(await sendTo('secret')).toBe('delivered');
  expect(heard).toMatchObject([
    { url: '/in?token=t', headers: { authorization: `Basic ${btoa('ann:p@ss')}` } },
  ]);
});

test('during a rotation, a receiver may have either secret', async () => {
  const secrets = [1, 2].map((fill) => `whsec_${Buffer.alloc(32, fill).toString('base64')}`);
  await post(
    { secrets, onlyToLoopback: false },
    { address: `http://${host}/`, id: 'a', payload: MESSAGE },
  );

  const [{ body, headers }] = heard;
  for (const secret of secrets) expect(new Webhook(secret).verify(body, headers)).toEqual(MESSAGE);
});
