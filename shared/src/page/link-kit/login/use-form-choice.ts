import type { SocialProvider } from '@porchlight/shared/firebase';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { SecondFactorChallenge } from '../../../both/contract/callables';
import { isRecord } from '../../../both/contract/is-record';

/** `returned` is the password form again, after another. */
export type FormName = 'password' | 'reset' | 'code' | 'returned';

/** How far a second factor has come. A phone may reload the page while its owner reads the SMS. */
export interface CodeStep extends SecondFactorChallenge {
  provider?: SocialProvider;
  factorId?: string;
  /** When each factor was last sent a code. */
  sentAt?: Record<string, number>;
}

export function codeStepIn(state: unknown): CodeStep | undefined {
  return isRecord(state) && state.form === 'code' ? (state.step as CodeStep) : undefined;
}

/** What a form has come to. It is kept in the form's history entry, and so outlives a reload. */
export interface FormState {
  step?: CodeStep;
  /** The address that a reset link has gone to. */
  sentTo?: string;
}

/** Each other form is a history entry of its own, so that Back leads to the sign-in and not out. */
export function useFormChoice(): FormState & {
  name: FormName;
  show(name: FormName, state?: FormState): void;
} {
  const { search, state } = useLocation();
  const navigate = useNavigate();
  const step = codeStepIn(state);
  const reset = isRecord(state) && state.form === 'reset' ? (state as FormState) : undefined;
  const other = step ? 'code' : reset && 'reset';
  const [hasLeft, setLeft] = useState(false);
  if (other && !hasLeft) setLeft(true);

  return {
    name: other ?? (hasLeft ? 'returned' : 'password'),
    step,
    sentTo: reset?.sentTo,
    show(form, next) {
      if (form === 'reset' || form === 'code') {
        void navigate({ search }, { state: { form, ...next }, replace: other !== undefined });
      } else if (other) void navigate(-1);
    },
  };
}
