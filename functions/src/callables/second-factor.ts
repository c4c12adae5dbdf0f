import { RESEND_AFTER_MS, type SignedIn } from '@porchlight/shared/contract';
import * as z from 'zod';
import type { Denial, FactorInUse, Pending } from '../identity/identity';
import { HOUR, LIFETIMES, MINUTE, SIZES } from '../limits';
import type { Challenge } from '../storage/records';
import { digest, newToken } from '../tokens';
import { readPayload, type Call } from './call';
import { withinLimits, type Limit } from './rate-limit';
import { Refused, refusalFor } from './refusal';
import { beginSignIn, isOfferedProvider } from './sign-in';

const factorSchema = z.object({
  ticket: z.string().max(SIZES.idToken + SIZES.id),
  factorId: z.string().max(SIZES.id),
});
const sendSchema = z.object({
  recaptchaToken: z.string().min(1).max(SIZES.idToken),
  language: z
    .string()
    .regex(/^[a-z\d-]{2,35}$/i)
    .nullish(),
});
const verifySchema = z.object({ code: z.string().regex(/^\d{4,10}$/, 'must be digits') });

/** Refuses the login, with what the screen needs to ask for a code. */
export async function askForSecondFactor(
  { backend }: Call,
  { credential, factors }: Pending,
  first: Pick<Challenge, 'assistant' | 'request' | 'signedInAt' | 'firstFactor'>,
): Promise<never> {
  if (factors.length === 0) throw new Refused('second-factor', 'unknown-kind-of-factor');
  // The caller carries Firebase's credential, so that the database holds none.
  const ticket = `${newToken()}.${credential}`;
  await backend.store.put('challenges', digest(ticket), {
    ...first,
    factors: factors.map(({ id, kind }) => ({ id, kind })),
    sent: [],
    expiresAt: first.signedInAt + LIFETIMES.secondFactor,
  });
  const refused = new Refused('second-factor');
  refused.reply.challenge = { ticket, factors };
  throw refused;
}

interface Step {
  id: string;
  challenge: Challenge;
  isSms: boolean;
  factor: FactorInUse;
}

async function readStep({ backend, data, facts }: Call): Promise<Step> {
  const { ticket, factorId } = readPayload(factorSchema, data);
  const id = digest(ticket);
  const challenge = await backend.store.get('challenges', id);
  if (!challenge) throw new Refused('expired', 'unknown-ticket');
  facts.assistant = challenge.assistant;
  if (challenge.expiresAt <= backend.now()) throw new Refused('expired');
  const kind = challenge.factors.find((factor) => factor.id === factorId)?.kind;
  if (!kind) throw new Refused('bad-input', 'unknown-factor', "factorId: is not this account's");

  const credential = ticket.slice(ticket.indexOf('.') + 1);
  return { id, challenge, isSms: kind === 'sms', factor: { credential, factorId } };
}

/** By the factor and not the ticket, since whoever has the password can get any number of those. */
function factorLimits(name: string, { factorId }: FactorInUse, attempts: number): Limit[] {
  return [
    { name, subject: [factorId], attempts, window: 15 * MINUTE },
    { name: `${name}-in-a-day`, subject: [factorId], attempts: 4 * attempts, window: 24 * HOUR },
  ];
}

function refusal({ facts }: Call, denial: Denial): Refused {
  // The first factor has passed, so there is no more to hide.
  return denial.verdict === 'disabled'
    ? new Refused('account-disabled')
    : refusalFor(denial, facts);
}

export async function sendCode(call: Call): Promise<{ status: 'ok' }> {
  const { backend } = call;
  const { recaptchaToken, language } = readPayload(sendSchema, call.data);
  const { id, isSms, factor } = await readStep(call);
  const { factorId } = factor;
  if (!isSms) throw new Refused('bad-input', 'not-a-phone', 'factorId: is not a phone');

  const resend = { name: 'resend', subject: [id, factorId], attempts: 1, window: RESEND_AFTER_MS };
  const sent = await withinLimits(backend, [resend, ...factorLimits('sms', factor, 10)], {
    work: () =>
      backend.identity.sendCode({ ...factor, recaptchaToken, language: language ?? undefined }),
    counts: ({ verdict }) => verdict === 'accepted',
  });
  if (sent.verdict !== 'accepted') throw refusal(call, sent);

  await backend.store.transact([['challenges', id]], (transaction) => {
    const current = transaction.get('challenges', id);
    if (!current) throw new Refused('expired', 'used-ticket');
    const others = current.sent.filter((each) => each.factorId !== factorId);
    const latest = { factorId, sessionInfo: sent.sessionInfo };
    transaction.put('challenges', id, { ...current, sent: [...others, latest] });
  });
  return { status: 'ok' };
}

export async function verifyCode(call: Call): Promise<SignedIn> {
  const { backend } = call;
  const { code } = readPayload(verifySchema, call.data);
  const { id, challenge, isSms, factor } = await readStep(call);
  const sessionInfo = challenge.sent.find((each) => each.factorId === factor.factorId)?.sessionInfo;
  if (isSms && !sessionInfo) throw new Refused('code-expired', 'no-code-sent');

  const check = await withinLimits(backend, factorLimits('wrong-code', factor, 5), {
    work: () => backend.identity.checkCode({ ...factor, code, sessionInfo }),
    counts: ({ verdict }) => verdict === 'wrong-code',
  });
  if (check.verdict !== 'accepted') throw refusal(call, check);

  const session = await backend.identity.checkIdToken(check.idToken);
  if (session.verdict !== 'accepted') throw new Refused('expired', `token-${session.verdict}`);
  const { assistant, request, signedInAt, firstFactor } = challenge;
  if (firstFactor === 'social' && !isOfferedProvider(call, session.provider)) {
    throw new Refused('social-rejected', 'other-provider');
  }
  const { userId, email } = session;
  const signedIn = await beginSignIn(call, { assistant, userId, signedInAt }, { request, email });
  // Last, so that an outage above leaves the ticket for another code.
  await backend.store.transact([['challenges', id]], (transaction) => {
    if (!transaction.get('challenges', id)) throw new Refused('expired', 'used-ticket');
    transaction.remove('challenges', id);
  });
  return signedIn;
}
