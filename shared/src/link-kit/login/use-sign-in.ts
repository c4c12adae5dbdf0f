import type { SocialProvider } from '@porchlight/shared/firebase';
import { useEffect, useEffectEvent, useState } from 'react';
import type { SignIn } from '../addresses/authorise-address';
import { leaveFor } from '../addresses/leave';
import { addressWithError } from '../addresses/return-address';
import type { RequestReading } from '../addresses/link-request';
import type { MessageKey } from '../language/language';
import { useLinkSetting } from '../link-context';
import { callLogin } from '../requests/link-calls';
import type { Problem } from '../requests/problem';
import { useRequest } from '../requests/use-request';
import type { Credentials } from './login-schema';
import { completeSocialSignIn, leaveForProvider, providerReturnedFrom } from './social-sign-in';
import { useLinkRequest } from './use-link-request';

interface Form {
  /** `returned` is the password form again, after the reset form. */
  name: 'password' | 'reset' | 'returned';
  /** Carried between the two forms, so that nobody types it twice. */
  email: string;
}

export interface SignInControls {
  /** Set if there is no request that may be served. Then nothing below signs in or leaves. */
  refusal?: { fault?: MessageKey };
  form: Form;
  showForm(form: Form): void;
  busy: boolean;
  problem?: Problem;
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
  const { assistant, language, search: loginSearch } = useLinkSetting();
  const reading = useLinkRequest();
  const request = reading?.kind === 'valid' ? reading.request : undefined;
  const { pending, problem, setProblem, send } = useRequest();
  const [form, setForm] = useState<Form>({ name: 'password', email: '' });

  const resumeSocialSignIn = useEffectEvent((): void => {
    const provider = request && providerReturnedFrom(request);
    if (!provider) return;
    void send(
      () => completeSocialSignIn(assistant, request),
      (reply) =>
        onSignedIn({ reply, recipient: request, loginSearch, email: reply.email, provider }),
    );
  });
  useEffect(() => resumeSocialSignIn(), [request]);

  return {
    refusal: refusalOf(reading),
    form,
    showForm(next) {
      setProblem(undefined);
      setForm(next);
    },
    busy: pending,
    problem,
    withPassword(credentials) {
      if (!request) return;
      void send(
        () => callLogin(assistant, { ...credentials, request }),
        (reply) => onSignedIn({ reply, recipient: request, loginSearch, email: credentials.email }),
      );
    },
    withProvider(provider) {
      if (!request) return;
      void send(() => leaveForProvider({ provider, request }, language.tag));
    },
    cancel() {
      if (request) leaveFor(addressWithError(request, 'access_denied'));
    },
  };
}
