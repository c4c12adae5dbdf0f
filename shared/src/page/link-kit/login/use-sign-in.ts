import type { SocialProvider } from '@porchlight/shared/firebase';
import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { LinkRequest, SignedIn } from '../../../both/contract/callables';
import { authoriseRoot } from '../../../both/contract/parts';
import type { SignIn } from '../../../both/link-kit/authorise-address';
import type { RequestReading } from '../../../both/link-kit/link-request';
import type { MessageKey } from '../../../both/link-kit/message-keys';
import { addressWithError } from '../../../both/link-kit/return-address';
import { useLinkSetting } from '../link-context';
import { noteProgress, useAnswered, useProgress } from '../progress';
import { callLogin } from '../requests/link-calls';
import { Problem, problemOf } from '../requests/problem';
import { useRequest } from '../requests/use-request';
import type { Credentials } from './login-schema';
import { completeSocialSignIn, leaveForProvider, providerLeftFor } from './social-sign-in';
import { useFormChoice, type CodeStep, type FormName } from './use-form-choice';
import { useLinkRequest } from './use-link-request';

interface Form {
  name: FormName;
  /** Kept for this request, so that nobody types it twice. */
  email: string;
  /** In the form `reset`, the address that a link has gone to. */
  sentTo?: string;
}

export interface SecondFactorControls {
  step: CodeStep;
  note(changes: Partial<CodeStep>): void;
  /** Takes the backend's reply to a code, and gives what goes on from it. */
  finish(verifying: Promise<SignedIn>): Promise<() => void>;
}

const CANNOT_ASK = new Problem('secondFactor');
const goOn = (next: () => void): void => next();

export interface SignInControls {
  /** Set if there is no request that may be served. Then nothing below signs in or leaves. */
  refusal?: { fault?: MessageKey };
  form: Form;
  showForm(form: Form): void;
  noteEmail(email: string): void;
  busy: boolean;
  problem?: Problem;
  /** While the form is `code`. Only `SecondFactor` needs it. */
  secondFactor?: SecondFactorControls;
  withPassword(credentials: Credentials): void;
  withProvider(provider: SocialProvider): void;
  /** Returns to the assistant with `access_denied`. */
  cancel(): void;
}

function refusalOf(reading: RequestReading | undefined): SignInControls['refusal'] {
  if (reading?.kind === 'absent') return {};
  if (reading?.kind === 'refused') return { fault: reading.fault };
  return reading?.kind === 'unsupported' ? { fault: 'unsupportedRequest' } : undefined;
}

/** Signs in for the request in the page's address, and only if its redirect address is registered. */
export function useSignIn(onSignedIn: (signIn: SignIn) => void): SignInControls {
  const { assistant, language, search: loginSearch, prepare, leave } = useLinkSetting();
  const { key, search } = useLocation();
  const navigate = useNavigate();
  const reading = useLinkRequest();
  const request = reading?.kind === 'valid' ? reading.request : undefined;
  const { pending, problem, setProblem, send } = useRequest();
  const { name: formName, step, sentTo, show: chooseForm } = useFormChoice();
  const { email = '' } = useProgress(request);
  const answered = useAnswered(request);
  const noteEmail = (typed: string): void => request && noteProgress(request, { email: typed });

  // If the next screen cannot be had, this one says so, in its language and with its fields filled.
  const nextScreen = `${authoriseRoot(assistant.id)}/-/-/-`;
  const withNextScreen = async <Reply>(signingIn: Promise<Reply>): Promise<Reply> =>
    (await Promise.all([signingIn, prepare?.(nextScreen)]))[0];
  useEffect(() => {
    if (request) prepare?.(nextScreen).catch(() => undefined);
  }, [request, prepare, nextScreen]);

  /** Gives what to do next, so that nothing comes of a reply that is too late. */
  async function outcomeOf(
    signingIn: Promise<SignedIn>,
    recipient: LinkRequest,
    { email: typed, provider }: Pick<SignIn, 'email' | 'provider'>,
  ): Promise<() => void> {
    try {
      const reply = await withNextScreen(signingIn);
      return () =>
        onSignedIn({ reply, recipient, loginSearch, email: typed ?? reply.email, provider });
    } catch (error) {
      const challenge = error instanceof Problem && error.refusal?.challenge;
      if (!challenge) throw error;
      return () => chooseForm('code', { step: { ...challenge, provider } });
    }
  }

  /** Once the visitor has an outcome, a later visit to this history entry is no return from a provider. */
  function sendSocial(work: () => Promise<() => void>): void {
    const showProblem = (error: unknown) => () => setProblem(problemOf(error));
    void send(
      () => work().catch(showProblem),
      (next) => {
        void navigate({ search }, { replace: true });
        next();
      },
    );
  }

  const resumeSocialSignIn = useEffectEvent((): void => {
    // A provider returns to a new entry, and its key starts with this until the router rewrites it.
    const provider = request && key.startsWith('default') && providerLeftFor(request);
    if (!provider || answered.isAnswered) return;
    sendSocial(() => outcomeOf(completeSocialSignIn(assistant, request), request, { provider }));
  });
  useEffect(() => resumeSocialSignIn(), [request]);

  return {
    refusal: answered.isAnswered ? { fault: 'requestUsed' } : refusalOf(reading),
    form: { name: formName, email, sentTo },
    noteEmail,
    showForm(next) {
      setProblem(undefined);
      noteEmail(next.email);
      chooseForm(next.name, { sentTo: next.sentTo });
    },
    busy: pending,
    // A screen that leaves `SecondFactor` out still shows its password form, and must say why.
    problem: step ? CANNOT_ASK : problem,
    secondFactor: step &&
      request && {
        step,
        note: (changes) => chooseForm('code', { step: { ...step, ...changes } }),
        finish: (verifying) => outcomeOf(verifying, request, step),
      },
    withPassword(credentials) {
      if (!request || answered.check()) return;
      noteEmail(credentials.email);
      const signingIn = (): Promise<SignedIn> => callLogin(assistant, { ...credentials, request });
      void send(() => outcomeOf(signingIn(), request, { email: credentials.email }), goOn);
    },
    withProvider(provider) {
      if (!request || answered.check()) return;
      sendSocial(() => leaveForProvider({ provider, request }, language.tag));
    },
    cancel() {
      if (request)
        leave({ recipient: request, address: addressWithError(request, 'access_denied') });
    },
  };
}
