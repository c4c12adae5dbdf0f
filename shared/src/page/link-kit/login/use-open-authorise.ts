import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { authoriseAddress, type SignIn } from '../../../both/link-kit/authorise-address';
import { useLinkSetting } from '../link-context';
import { codeStepIn } from './use-form-choice';

interface AuthoriseOpener {
  open(signIn: SignIn): void;
  /** The shell shows this screen until the next has loaded, and it must not be used meanwhile. */
  isOpening: boolean;
}

/** Goes on to the authorise screen, with the proof in history state and never in the address. */
export function useOpenAuthorise(): AuthoriseOpener {
  const { assistant } = useLinkSetting();
  const navigate = useNavigate();
  // Its ticket is used up, so Back must not lead there.
  const replace = codeStepIn(useLocation().state) !== undefined;
  const [isOpening, setOpening] = useState(false);
  return {
    isOpening,
    open(signIn) {
      const { address, session } = authoriseAddress(assistant.id, signIn);
      setOpening(true);
      addEventListener('popstate', () => setOpening(false), { once: true });
      void navigate(address, { state: session, replace });
    },
  };
}
