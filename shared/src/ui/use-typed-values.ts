import { useLayoutEffect, useRef, type RefObject } from 'react';

/** What a form's named fields hold now, also if no input event said so. Empty ones are left out. */
export function typedValues(form: HTMLFormElement): Record<string, string> {
  const filled = [...new FormData(form)].filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && entry[1] !== '',
  );
  return Object.fromEntries(filled);
}

/**
 * Hands over what was typed into the snapshot before the script arrived, which the next render of
 * a controlled field would wipe. Put the returned ref on the form.
 */
export function useTypedValues(
  adopt: (values: Record<string, string>) => void,
): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  const adoptOnce = useRef(adopt);
  useLayoutEffect(() => {
    const values = form.current ? typedValues(form.current) : {};
    if (Object.keys(values).length > 0) adoptOnce.current(values);
  }, []);
  return form;
}
