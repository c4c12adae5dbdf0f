import { VisuallyHidden } from '@porchlight/shared/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { useText } from '../components/words';
import styles from './SearchBox.module.css';
import type { Search } from './use-search';

export const SEARCH_BOX_ID = 'product-search';

/** The field keeps its own value: the address trails the typing, and must not overwrite it. */
export function SearchBox({
  text,
  results,
  prepare,
  change,
  label,
}: Search & { label?: string }): ReactElement {
  const words = useText();
  const field = useRef<HTMLInputElement>(null);
  const shown = useRef('');
  useEffect(() => {
    const input = field.current;
    const inAddress = new URLSearchParams(window.location.search).get('q') ?? '';
    if (input && text !== shown.current && input.value !== inAddress) input.value = inAddress;
    shown.current = text;
  }, [text]);

  return (
    <form role="search" className={styles.box} onSubmit={(event) => event.preventDefault()}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M16 16l4.5 4.5M18 11a7 7 0 1 1-14 0 7 7 0 0 1 14 0" />
      </svg>
      <input
        ref={field}
        id={SEARCH_BOX_ID}
        type="search"
        name="q"
        aria-label={label ?? words('search')}
        placeholder={label ?? words('search')}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={80}
        onFocus={prepare}
        onChange={(event) => change(event.target.value)}
      />
      <VisuallyHidden role="status">
        {results && words('found', { models: words('models', { count: results.found.length }) })}
      </VisuallyHidden>
    </form>
  );
}
