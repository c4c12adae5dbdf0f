import fc from 'fast-check';
import type { Backend } from '../backend/backend';
import { authenticateClient } from './authenticate-client';
import { Form } from './form';

const formEncode = (text: string) => new URLSearchParams({ '': text }).toString().slice(1);
const basic = (pair: string) => `Basic ${Buffer.from(pair).toString('base64')}`;

test('any secret works in the body, and in Basic whether it is form-encoded or not', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (secret) => {
    const backend = {
      policy: { assistants: { alexa: { clientId: 'my skill' }, google: { clientId: '' } } },
      secrets: { alexa: [secret] },
    } as unknown as Backend;
    const clientOf = (body: string, header?: string) =>
      authenticateClient(backend, new Form(body), header).client;

    expect(clientOf(`client_id=my+skill&client_secret=${formEncode(secret)}`)).toBe('alexa');
    expect(clientOf('', basic(`my+skill:${formEncode(secret)}`))).toBe('alexa');
    expect(clientOf('', basic(`my skill:${secret}`))).toBe('alexa');
    expect(() => clientOf('', basic(`my skill:${secret}x`))).toThrow('invalid_client');
  });
  fc.assert(property, { seed: 1 });
});
