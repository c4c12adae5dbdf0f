import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import { FirebaseIdentity } from './firebase-identity';

// These are production's answers, which the emulator never gives.
let answer: { status: number; body: string };
const server = createServer((_request, response) =>
  response.writeHead(answer.status).end(answer.body),
);
let identity: FirebaseIdentity;

function answerWith(status: number, body: object): void {
  answer = { status, body: JSON.stringify(body) };
}

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const emulatorHost = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const app = initializeApp({ projectId: 'demo-identity' });
  identity = new FirebaseIdentity(app, { apiKey: 'key', emulatorHost });
});
afterAll(() => server.close().closeAllConnections());

test('does not accept a 200 that has no ID token', async () => {
  answerWith(200, { localId: 'ann' });
  await expect(identity.checkPassword('a@example.com', 'password')).rejects.toThrow();
});

test.each([
  [400, '{"error":{"message":"API key not valid."}}'],
  [403, '{"error":{"message":"PERMISSION_DENIED"}}'],
  [503, '{"error":{"message":"The service is currently unavailable."}}'],
  [500, '{}'],
  [200, '<html>Maintenance</html>'],
])(
  'takes %i %s for an outage, not for a wrong password or a deleted user',
  async (status, body) => {
    answer = { status, body };
    await expect(identity.checkPassword('a@example.com', 'password')).rejects.toThrow(
      'Firebase Auth',
    );
    await expect(identity.findAccount('ann')).rejects.toThrow('Firebase Auth');
  },
);

test("refuses a tenant's user, whose id may be that of one of the project's own", async () => {
  const token = { uid: 'ann', firebase: { sign_in_provider: 'password', tenant: 'another' } };
  jest.spyOn(getAuth(), 'verifyIdToken').mockResolvedValueOnce(token);
  expect(await identity.checkIdToken('any')).toEqual({ verdict: 'invalid' });
});

test("takes a failure to fetch Google's keys for an outage, not for a bad token", async () => {
  expect(await identity.checkIdToken('not a token')).toEqual({ verdict: 'invalid' });
  const message = 'Error fetching public keys for Google certs: 503';
  jest
    .spyOn(getAuth(), 'verifyIdToken')
    .mockRejectedValue({ code: 'auth/argument-error', message });
  await expect(identity.checkIdToken('any')).rejects.toMatchObject({ message });
});
