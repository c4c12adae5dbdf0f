import { resolveConfig } from './read-config';

const read = (webhookUrl: unknown) =>
  resolveConfig({ contact: { webhookUrl } }, { folder: __dirname });

test.each([
  'https://hooks.slack.com/services/T000/B000/hush',
  'https://hooks.zapier.com/hooks/catch/1234/hush/',
  'https://hush.m.pipedream.net',
  'https://user:hush@crm.example/contact',
  'https://hush@crm.example/contact',
  'https://crm.example/contact?token=hush',
  'https://chat.example/hooks/hush3f9c2b71d04e8a56',
  'https://flows.example/webhook/0b1f6c1e-52d7-4c0a-9f53-hush7d1e2a90',
])('a config with %s opens, and the address is in none of it', (address) => {
  const config = read(address);
  expect([config.contact.webhookUrl, config.exposed]).toEqual(['secret', ['contact.webhookUrl']]);
  expect(JSON.stringify(config)).not.toContain('hush');
});

test.each([
  'https://crm.example/api/contact-form-messages-v2',
  'https://europe-west1-acme.cloudfunctions.net/sendContactMessageToCrm',
  'http://localhost:9000/hook?token=abc',
  'http://127.0.0.1:9000/hook',
  'secret',
  null,
])('%s is kept', (address) => {
  expect(read(address)).toMatchObject({ contact: { webhookUrl: address }, exposed: [] });
});

test('a mistyped address is refused without being quoted', () => {
  expect(() => read('hooks.slack.com/services/hush')).toThrow(
    /contact.webhookUrl: must be a full http\(s\) address[^(]*$/,
  );
});
