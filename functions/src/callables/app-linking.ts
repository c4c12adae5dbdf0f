// App-to-app linking: the maker's app has signed its user in, and asks for their consent itself.
import { clientOf, type AppCodeRequest, type Callables } from '@porchlight/shared/contract';
import * as z from 'zod';
import { Amazon } from '../amazon/amazon';
import type { Backend } from '../backend';
import { LIFETIMES, MINUTE, SIZES } from '../limits';
import { offeredLocations } from '../links/locations';
import type { Key } from '../storage/store';
import { digest, newToken } from '../tokens';
import { linkingUser } from './app-user';
import { namedAssistant, readPayload, type Call } from './call';
import { checkChosen, locationIdsSchema } from './chosen-locations';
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
  { userId, signedInAt }: { userId: string; signedInAt: number },
  { assistant, request, locations }: AppCodeRequest,
): Promise<() => Promise<string>> {
  const { clientId } = clientOf(backend.policy, assistant);
  checkLinkRequest(request, {
    clientId,
    redirectUris: backend.policy.appRedirectUris[assistant] ?? [],
  });
  await checkChosen(backend, userId, locations);
  await countAttempt(backend, [
    { name: 'app-link', subject: [userId], attempts: 100, window: 15 * MINUTE },
  ]);

  return async () => {
    const code = newToken();
    const { redirectUri, codeChallenge } = request;
    await backend.store.put('codes', digest(code), {
      assistant,
      userId,
      signedInAt,
      signInId: digest(code),
      locations,
      redirectUri,
      codeChallenge,
      expiresAt: backend.now() + LIFETIMES.code,
    });
    return code;
  };
}

/** The time is taken first, so that a reset during the check still counts as later. */
async function grantor(call: Call): Promise<{ userId: string; signedInAt: number }> {
  return { signedInAt: call.backend.now(), userId: await linkingUser(call) };
}

/** Alexa may have redeemed the code before it said no, and the app must not then show a link. */
async function withdraw({ store }: Backend, code: string): Promise<void> {
  const key: Key = ['codes', digest(code)];
  await store.transact([key], (transaction) => {
    const linkId = transaction.get('codes', key[1])?.linkId;
    if (linkId) transaction.remove('links', linkId);
    transaction.remove(...key);
  });
}

export async function listLinkable(
  call: Call,
): Promise<Callables['listLinkableLocations']['reply']> {
  const { locations, policy } = call.backend;
  const userId = await linkingUser(call);
  const reader = { userId, handle: userId, roles: policy.roles };
  return { status: 'ok', locations: offeredLocations(await locations.ofUser(userId), reader) };
}

export async function createCode(call: Call): Promise<Callables['createAssistantCode']['reply']> {
  const user = await grantor(call);
  const wish = { assistant: namedAssistant(call), ...readPayload(codeSchema, call.data) };
  const code = await (await authorise(call.backend, user, wish))();
  const source = wish.assistant === 'alexa' ? '&source=app' : '';
  return { status: 'ok', code, redirect: redirectWithCode(wish.request, code) + source };
}

export async function enableSkill(call: Call): Promise<{ status: 'ok' }> {
  const { backend, facts } = call;
  const { policy, amazonSecret } = backend;
  const user = await grantor(call);
  const {
    code: amazonCode,
    locations,
    codeVerifier,
    ...given
  } = readPayload(enablementSchema, call.data);
  if (!policy.skill || !amazonSecret) throw new Refused('amazon-not-set-up', 'no-skill-in-config');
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
    // After a timeout Alexa may yet finish, so that throws, and leaves the code.
    const refusal = await amazon.enable({ region, token, redirectUri, authCode });
    if (!refusal) return { status: 'ok' };
    await withdraw(backend, authCode);
    refusals.push(refusal);
  }
  // Any region but the customer's own refuses, so another answer among them says more.
  throw refusals.find(({ reply }) => reply.reason !== 'amazon-refused') ?? refusals.at(-1);
}
