import { prepareToCall, type SocialProvider } from '@porchlight/shared/firebase';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { EarlierLink, EarlierLinks } from '../../../both/contract/callables';
import { loginPath } from '../../../both/contract/parts';
import { clientOf } from '../../../both/contract/site';
import { readAuthorisation } from '../../../both/link-kit/authorise-address';
import type { MessageKey } from '../../../both/link-kit/message-keys';
import { PROBE_REDIRECT } from '../../../both/link-kit/probe';
import { addressWithError } from '../../../both/link-kit/return-address';
import { useLinkSetting } from '../link-context';
import { noteProgress, useAnswered, useProgress } from '../progress';
import { Problem } from '../requests/problem';
import { useRequest } from '../requests/use-request';
import { giveConsent } from './give-consent';
import { locationChoices, type LocationChoice } from './location-choices';
import { useHandOver } from './use-hand-over';

/** The customer is asked, or was and took too long. */
export interface Consent {
  stage: 'choosing' | 'expired';
  /** Absent at an address that no login led to, where only the assistant can make the request again. */
  account?: {
    email?: string;
    provider?: SocialProvider;
    /** Finds the sign-in's log line. */
    reference?: string;
    signInAgain(): void;
    switchAccount(): void;
  };
  choices: LocationChoice[];
  chosen: ReadonlySet<string>;
  choose(locationIds: ReadonlySet<string>): void;
  /** The account's links with this assistant. They stay, unless the customer says otherwise. */
  earlier: {
    links: EarlierLink[];
    older?: EarlierLinks['olderLinks'];
    /** Set once it is reached. */
    limit?: number;
    willEnd: boolean;
    choose(willEnd: boolean): void;
  };
  busy: boolean;
  problem?: Problem;
  authorise(): void;
  /** Returns to the assistant with `access_denied`. */
  cancel(): void;
}

/** The address is damaged or copied, or leads somewhere that is not registered. */
interface Refused {
  stage: 'refused';
  fault: MessageKey;
}

/** The browser is about to take the code to the assistant. `close` does so at once. */
interface Linked {
  stage: 'linked';
  close(): void;
}

/** Takes the sign-in in the page's address to a link. The screen sees neither proof nor code. */
export function useConsent(): Consent | Refused | Linked {
  const { assistant, site, pathname, snapshot, leave } = useLinkSetting();
  const navigate = useNavigate();
  const { pending, problem, setProblem, send } = useRequest();

  const registered = snapshot ? [PROBE_REDIRECT] : clientOf(site, assistant.id).redirectUris;
  const authorisation = readAuthorisation(pathname, useLocation().state, registered);
  const isRefused = typeof authorisation === 'string';
  const { ticks } = useProgress(isRefused ? undefined : authorisation.recipient);
  const answered = useAnswered(isRefused ? undefined : authorisation.recipient);
  const isOpen = !isRefused && !answered.isAnswered;
  const handOver = useHandOver(isOpen ? authorisation.recipient : undefined, answered.check);
  useEffect(() => {
    if (!isRefused) prepareToCall();
  }, [isRefused]);

  if (isRefused) return { stage: 'refused', fault: authorisation };
  if (handOver.stage === 'linked') return { stage: 'linked', close: handOver.close };
  if (answered.isAnswered) return { stage: 'refused', fault: 'requestUsed' };

  const { handle, locations, recipient, session } = authorisation;
  if (!locations) return { stage: 'refused', fault: 'copiedAddress' };
  const account = session?.email?.toLowerCase();
  const ticked = ticks && ticks.account === account ? ticks : { account, ids: [] };
  const chosen = new Set(ticked.ids.filter((id) => Object.hasOwn(locations, id)));
  const earlierLinks = session?.earlierLinks ?? [];
  const willEnd = earlierLinks.length > 0 && ticked.endsEarlier === true;
  // Replacing this entry drops its proof, so Back cannot consent for the account that was left.
  const toLogin = (): void =>
    void navigate(loginPath(assistant.id) + (session?.loginSearch ?? ''), { replace: true });
  return {
    stage: handOver.stage ?? (problem?.key === 'expired' ? 'expired' : 'choosing'),
    account: session && {
      email: session.email,
      provider: session.provider,
      reference: session.reference,
      signInAgain: toLogin,
      switchAccount() {
        noteProgress(recipient, { email: '' });
        toLogin();
      },
    },
    choices: locationChoices(locations, handle),
    chosen,
    choose(locationIds) {
      noteProgress(recipient, { ticks: { ...ticked, ids: [...locationIds] } });
      setProblem(undefined);
    },
    earlier: {
      links: earlierLinks,
      older: session?.olderLinks,
      limit: session?.linkLimit,
      willEnd,
      choose(endsEarlier) {
        noteProgress(recipient, { ticks: { ...ticked, endsEarlier } });
        if (problem?.key === 'tooManyLinks') setProblem(undefined);
      },
    },
    busy: pending,
    problem,
    authorise() {
      if (answered.check()) return;
      if (chosen.size === 0) return setProblem(new Problem('selectLocation'));
      void send(
        () =>
          giveConsent(assistant, authorisation, {
            locations: [...chosen],
            ...(willEnd && { endEarlierLinks: true }),
          }),
        handOver.begin,
      );
    },
    cancel: () => leave({ recipient, address: addressWithError(recipient, 'access_denied') }),
  };
}
