import { unescape } from 'node:querystring';
import { DEVICE_CLOUD, type Backend, type Client } from '../backend/backend';
import { isSameSecret } from '../tokens';
import type { Form } from './form';
import { OAuthError } from './oauth-error';

interface Credentials {
  id?: string;
  secret?: string;
}

function formDecode(text: string): string {
  return unescape(text.replaceAll('+', ' '));
}

/** The RFC has both halves form-encoded, but many clients skip that, so both readings count. */
function basicCredentials(header: string): Credentials[] {
  const encoded = /^Basic +(\S+)$/i.exec(header)?.[1] ?? '';
  const [id = '', ...rest] = Buffer.from(encoded, 'base64').toString().split(':');
  const secret = rest.join(':');
  return [
    { id: formDecode(id), secret: formDecode(secret) },
    { id, secret },
  ];
}

function offeredCredentials(form: Form, authorization: string | undefined): Credentials[] {
  const inBody = { id: form.optional('client_id'), secret: form.optional('client_secret') };
  if (!authorization) return [inBody];
  if (inBody.secret) throw new OAuthError('invalid_request', 'credentials-sent-twice');
  return basicCredentials(authorization).filter(({ id }) => !inBody.id || id === inBody.id);
}

function clientWithId({ policy }: Backend, id: string | undefined): Client | undefined {
  if (id === DEVICE_CLOUD) return DEVICE_CLOUD;
  return Object.entries(policy.assistants).find(([, { clientId }]) => id && clientId === id)?.[0];
}

/** `secretNumber` counts from 1. In a rotation, the log shows when the old one is out of use. */
export function authenticateClient(
  backend: Backend,
  form: Form,
  authorization: string | undefined,
): { client: Client; secretNumber: number } {
  let reason = 'unknown-client';
  for (const { id, secret } of offeredCredentials(form, authorization)) {
    const client = clientWithId(backend, id);
    if (!client) continue;

    const accepted = backend.secrets[client] ?? [];
    const index = accepted.findIndex((ours) => isSameSecret(secret ?? '', ours));
    if (secret && index >= 0) return { client, secretNumber: index + 1 };
    reason = `${secret ? 'wrong' : 'missing'}-secret-for-${client}`;
  }
  throw new OAuthError('invalid_client', reason);
}
