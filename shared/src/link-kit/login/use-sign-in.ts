import { useCallback, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { callFunction, type SocialProvider } from '@porchlight/shared/firebase/client';
import type { LinkRequest } from '../../api/callables';
import { authoriseAddress, type SignIn } from '../addresses/authorise-address';
import { useLinkSetting } from '../link-context';
import { accepted, type Problem } from '../requests/problem';
import { useRequest } from '../requests/use-request';
import type { Credentials } from './login-schema';
import { completeSocialSignIn, leaveForProvider, providerReturnedFrom } from './social-sign-in';

interface SignInControls {
  busy: boolean;
  problem?: Problem;
  clearProblem(): void;
  withPassword(credentials: Credentials): void;
  withProvider(provider: SocialProvider): void;
}

/** Signs in for the assistant's request, which a snapshot lacks, and opens the authorise screen. */
export function useSignIn(request: LinkRequest | undefined, loginSearch: string): SignInControls {
  const { assistant, language } = useLinkSetting();
  const navigate = useNavigate();
  const { pending, problem, setProblem, send } = useRequest();
  // The shell shows this screen until the next has loaded, and it must not be used meanwhile.
  const [isLeaving, setLeaving] = useState(false);

  const openAuthorise = useCallback(
    (signIn: Omit<SignIn, 'loginSearch'>): void => {
      const { address, session } = authoriseAddress(assistant.id, { ...signIn, loginSearch });
      setLeaving(true);
      addEventListener('popstate', () => setLeaving(false), { once: true });
      void navigate(address, { state: session });
    },
    [assistant, loginSearch, navigate],
  );

  useEffect(() => {
    const provider = request && providerReturnedFrom(request);
    if (!provider) return;
    void send(
      () => completeSocialSignIn(assistant, request),
      (reply) => openAuthorise({ reply, recipient: request, email: reply.email, provider }),
    );
  }, [assistant, request, send, openAuthorise]);

  return {
    busy: pending || isLeaving,
    problem,
    clearProblem: () => setProblem(undefined),
    withPassword(credentials) {
      if (!request) return;
      const payload = { ...credentials, request };
      void send(
        async () => accepted(await callFunction(assistant.callables.password, payload)),
        (reply) => openAuthorise({ reply, recipient: request, email: credentials.email }),
      );
    },
    withProvider(provider) {
      if (!request) return;
      void send(() => leaveForProvider({ provider, request }, language.tag));
    },
  };
}
