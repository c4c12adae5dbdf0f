import { useState } from 'react';
import { useLocation, useNavigate, type Location } from 'react-router-dom';

/** An empty or undefined value removes its parameter. */
export type ChangeQuery = (changes: Record<string, string | undefined>) => void;

/** Whether the visitor made this address here, and did not arrive with it. */
export function isEdited({ state }: Location<{ isEdited?: true } | null>): boolean {
  return state?.isEdited === true;
}

/** State that lives in the address. A change replaces the history entry, so Back leaves the page. */
export function useQuery(): [URLSearchParams, ChangeQuery] {
  const location = useLocation();
  const navigate = useNavigate();
  // The router renders a new address a moment late, and a pressed control must not spring back.
  const [pending, setPending] = useState<{ from: string; search: string }>();
  if (pending && pending.from !== location.key) setPending(undefined);

  const change: ChangeQuery = (changes) => {
    const query = new URLSearchParams(window.location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) query.set(name, value);
      else query.delete(name);
    }
    const search = query.toString().replaceAll('%2C', ',');
    setPending({ from: location.key, search });
    void navigate(
      { search, hash: location.hash },
      { replace: true, state: { ...location.state, isEdited: true } },
    );
  };
  return [new URLSearchParams(pending?.search ?? location.search), change];
}
