// Stands before the Auth emulator, and adds what Google's API description has and the emulator
// lacks: authenticator codes, the check of a reCAPTCHA token, expiry, and a project's refusals.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { emulatedIdentity } from '../auth-emulator/emulated-identity';
import type { TestBackend } from './backend';
import { LinkClient } from './link-client';

/** The emulator holds an authenticator as a phone with this number. */
export const AUTHENTICATOR = '+15555550000';
const MFA = '/identitytoolkit.googleapis.com/v2/accounts/mfaSignIn';

/** RFC 6238, with the factor's id for its secret. */
export function authenticatorCode(factorId: string, time = Date.now()): string {
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(time / 30_000)));
  const hash = createHmac('sha1', factorId).update(counter).digest();
  return String((hash.readUInt32BE(hash.readUInt8(19) & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

export const refusal = (message: string, code = 400, reason?: string) => ({
  status: code,
  body: { error: { code, message, ...(reason && { details: [{ reason }] }) } },
});

type Answer = { status: number; body: unknown };

export type IdentityStandIn = Awaited<ReturnType<typeof standInForIdentity>>;

export async function standInForIdentity(site: TestBackend) {
  const emulator = new LinkClient(site.origin);
  const standIn = {
    host: '',
    /** Each works once. */
    recaptchaTokens: new Set<string>(),
    /** By the end of a path, such as `:signInWithPassword`. */
    answers: new Map<string, Answer>(),
    /** May change or delay any answer. If it throws, the connection is reset. */
    change: async (_sent: Record<string, string[]>, answer: Answer) => answer,
    seen: [] as { url: string; headers: object }[],
    close: () => void server.close().closeAllConnections(),
  };

  async function finishByAuthenticator({
    mfaPendingCredential,
    mfaEnrollmentId,
    totpVerificationInfo,
  }: {
    mfaPendingCredential: string;
    mfaEnrollmentId?: string;
    totpVerificationInfo: { verificationCode: string };
  }) {
    if (!mfaEnrollmentId) return refusal('MISSING_MFA_ENROLLMENT_ID');
    const valid = [0, 30_000].map((ago) => authenticatorCode(mfaEnrollmentId, Date.now() - ago));
    if (!valid.includes(totpVerificationInfo.verificationCode)) return refusal('INVALID_CODE');
    await emulator.postJson(`${MFA}:start?key=k`, { mfaPendingCredential, mfaEnrollmentId });
    const { sessionInfo, code } = await emulator.lastSms(AUTHENTICATOR);
    const phoneVerificationInfo = { sessionInfo, code };
    return emulator.postJson(`${MFA}:finalize?key=k`, {
      mfaPendingCredential,
      phoneVerificationInfo,
    });
  }

  async function answer(url: string, method: string, headers: IncomingHttpHeaders, sent: string) {
    const [path = ''] = url.split('?');
    const fixed = [...standIn.answers].find(([end]) => path.endsWith(end));
    if (fixed) return fixed[1];
    const body = JSON.parse(sent || '{}');
    if (path.endsWith(':start')) {
      const token = body.phoneSignInInfo?.recaptchaToken;
      if (!token) return refusal('MISSING_CLIENT_IDENTIFIER');
      if (!standIn.recaptchaTokens.delete(token))
        return refusal('CAPTCHA_CHECK_FAILED : Recaptcha verification failed - DUPE');
    }
    if (body.totpVerificationInfo) return finishByAuthenticator(body);

    const reply = await emulator.send<{ mfaInfo?: { phoneInfo: string }[] }>(url, {
      method,
      headers: {
        'Content-Type': 'application/json',
        ...(headers.authorization && { Authorization: headers.authorization }),
      },
      body: sent || undefined,
    });
    const mfaInfo = reply.body.mfaInfo?.map((each) =>
      each.phoneInfo.endsWith('0000') ? { ...each, phoneInfo: undefined, totpInfo: {} } : each,
    );
    return { status: reply.status, body: { ...reply.body, mfaInfo } };
  }

  const server = createServer(async (request, response) => {
    const { url = '', method = '', headers } = request;
    standIn.seen.push({ url, headers });
    const sent = await text(request);
    const given = await answer(url, method, headers, sent);
    const changed = await standIn.change(JSON.parse(sent || '{}'), given).catch(() => undefined);
    if (!changed) return request.socket.resetAndDestroy();
    const { status, body } = changed;
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  standIn.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  site.backend.identity = emulatedIdentity(site.environment.firebase, standIn.host);
  return standIn;
}
