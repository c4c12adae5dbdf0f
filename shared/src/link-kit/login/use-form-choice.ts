import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { isRecord } from '../is-record';

/** `returned` is the password form again, after the reset form. */
export type FormName = 'password' | 'reset' | 'returned';

/** The reset form is a history entry of its own, so that Back leads to the sign-in and not out. */
export function useFormChoice(): [FormName, (name: FormName) => void] {
  const { search, state } = useLocation();
  const navigate = useNavigate();
  const isReset = isRecord(state) && state.form === 'reset';
  const [hasLeft, setLeft] = useState(false);
  if (isReset && !hasLeft) setLeft(true);

  function show(name: FormName): void {
    if (name === 'reset' && !isReset) void navigate({ search }, { state: { form: 'reset' } });
    if (name !== 'reset' && isReset) void navigate(-1);
  }
  return [isReset ? 'reset' : hasLeft ? 'returned' : 'password', show];
}
