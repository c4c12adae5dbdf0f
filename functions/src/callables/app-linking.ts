// App-to-app linking: the maker's app has signed its user in, and asks for their consent itself.
import { clientOf, type AppCodeRequest, type Callables } from '@porchlight/shared/contract';
import * as z from 'zod';
import { Amazon } from './amazon';
import type { Backend } from '../backend/backend';
import { LIFETIMES, MINUTE, SIZES } from '../limits';
import { endLink } from '../links/end-links';
import type { Entry } from '../storage/store';
import { digest, newToken } from '../tokens';
import { linkingUser, type AppUser } from './app-user';
import { namedAssistant, readPayload, type Call } from './call';
import { checkChosen, locationIdsSchema } from './chosen-locations';
import { checkRoomForLink } from './earlier-links';
import { linkableLocations } from './linkable-locations';
import { appRequestSchema, checkLinkRequest, redirectWithCode } from './link-request';
import { countAttempt } from './rate-limit';
import { Refused } from './refusal';

const codeSchema = z.object({ request: appRequestSchema, locations: locationIdsSchema });

const field = z.string().min(1).max(SIZES.requestField);
const enablementSchema = z.object({
  code: field,
  locations: locationIdsSchema,
  redirectUri: field.nullish(),
  codeVerifier: field.nullish(),
});

/** Checks all that the web's screens would, and gives what makes a code. */
async function authorise(
  backend: Backend,
  user: AppUser,
  { assistant, request, locations }: AppCodeRequest,
): Promise<() => Promise<string>> {
  const { userId } = user;
  const { clientId } = clientOf(backend.policy, assistant);
  checkLinkRequest(request, {
    clientId,
    redirectUris: backend.policy.appRedirectUris[assistant] ?? [],
  });
  await checkChosen(backend, userId, locations);
  await countAttempt(backend, [
    { name: 'app-link', subject: [userId], attempts: 100, window: 15 * MINUTE },
  ]);
  await checkRoomForLink(backend, { userId, assistant });

  return async () => {
    const code = newToken();
    const { redirectUri, codeChallenge } = request;
    await backend.store.put('codes', digest(code), {
      assistant,
      ...user,
      signInId: digest(code),
      locations,
      redirectUri,
      codeChallenge,
      expiresAt: backend.now() + LIFETIMES.code,
    });
    return code;
  };
}

async function linkMadeBy({ store }: Backend, codeId: string): Promise<Entry<'links'> | undefined> {
  const id = (await store.get('codes', codeId))?.linkId;
  const record = id && (await store.get('links', id));
  return record ? { id, record } : undefined;
}

/** Alexa may have redeemed the code before it said no, and the app must not then show a link. */
async function withdraw(backend: Backend, code: string): Promise<void> {
  const codeId = digest(code);
  await backend.store.transact([['codes', codeId]], (transaction) => {
    if (!transaction.get('codes', codeId)?.linkId) transaction.remove('codes', codeId);
  });
  const link = await linkMadeBy(backend, codeId);
  if (link) await endLink(backend, link, { reason: 'amazon-refused' });
}

export async function listLinkable(
  call: Call,
): Promise<Callables['listLinkableLocations']['reply']> {
  const { userId } = await linkingUser(call);
  return { status: 'ok', locations: await linkableLocations(call, { userId, handle: userId }) };
}

export async function createCode(call: Call): Promise<Callables['createAssistantCode']['reply']> {
  const user = await linkingUser(call);
  const wish = { assistant: namedAssistant(call), ...readPayload(codeSchema, call.data) };
  const code = await (await authorise(call.backend, user, wish))();
  const source = wish.assistant === 'alexa' ? '&source=app' : '';
  return { status: 'ok', code, redirect: redirectWithCode(wish.request, code) + source };
}

export async function enableSkill(call: Call): Promise<{ status: 'ok' }> {
  const { backend, facts } = call;
  const { policy, amazonSecret } = backend;
  const user = await linkingUser(call);
  const {
    code: amazonCode,
    locations,
    codeVerifier,
    ...given
  } = readPayload(enablementSchema, call.data);
  if (!policy.skill || !amazonSecret) throw new Refused('amazon-not-set-up', 'no-skill-in-config');

  // Amazon takes its code once, so a repeat after a lost reply is answered from our own record.
  const enablementId = digest(JSON.stringify([user.userId, amazonCode]));
  const earlier = await backend.store.get('enablements', enablementId);
  if (earlier && (await linkMadeBy(backend, earlier.codeId))) return { status: 'ok' };

  const redirectUri = given.redirectUri ?? policy.appRedirectUris.alexa?.[0] ?? '';
  // Before Amazon's code is spent, so that the app can try another choice with it.
  const newCode = await authorise(backend, user, {
    assistant: 'alexa',
    locations,
    request: { redirectUri },
  });

  const amazon = new Amazon(policy.skill, amazonSecret);
  const token = await amazon.trade({ code: amazonCode, redirectUri, codeVerifier });
  const refusals: Refused[] = [];
  for (const region of await amazon.regionsOf(token)) {
    facts.region = region;
    const authCode = await newCode();
    const expiresAt = backend.now() + LIFETIMES.usedCode;
    await backend.store.put('enablements', enablementId, { codeId: digest(authCode), expiresAt });
    // After a timeout Alexa may yet finish, so that throws, and leaves the code.
    const refusal = await amazon.enable({ region, token, redirectUri, authCode });
    if (!refusal) return { status: 'ok' };
    await withdraw(backend, authCode);
    refusals.push(refusal);
  }
  // Any region but the customer's own refuses, so another answer among them says more.
  throw refusals.find(({ reply }) => reply.reason !== 'amazon-refused') ?? refusals.at(-1);
}
