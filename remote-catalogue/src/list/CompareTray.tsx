import { Button, buttonClass } from '@porchlight/shared/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useText } from '../components/words';
import { comparisonPath, keyOf, MOST_COMPARED } from '../product/addresses';
import { SEARCH_BOX_ID } from '../search/SearchBox';
import styles from './CompareTray.module.css';

interface Props {
  /** Their codes. */
  chosen: string[];
  choose(codes: string[]): void;
}

export function CompareBox({ code, chosen, choose }: Props & { code: string }): ReactElement {
  const words = useText();
  const others = chosen.filter((other) => keyOf(other) !== keyOf(code));
  const isChosen = others.length < chosen.length;
  return (
    <div className={styles.row}>
      <label className={styles.box}>
        <input
          type="checkbox"
          name="compare"
          value={code}
          aria-label={words('compareModel', { code })}
          checked={isChosen}
          disabled={others.length >= MOST_COMPARED}
          onChange={({ target }) => choose(target.checked ? [...others, code] : others)}
        />
        {words('compare')}
      </label>
      {/* One Tab from the tick, wherever in the list that is. */}
      {isChosen && (
        <Link
          to={comparisonPath(chosen)}
          aria-label={words('viewInComparison', { count: chosen.length })}
        >
          {words('view', { count: chosen.length })}
        </Link>
      )}
    </div>
  );
}

/** Clear takes its own button away, so focus goes to a box that is in view. */
function focusNearby(): void {
  const boxes = document.querySelectorAll<HTMLInputElement>('[name=compare]');
  const inView = [...boxes].find((box) => {
    const { top, bottom } = box.getBoundingClientRect();
    return top > innerHeight / 5 && bottom < innerHeight;
  });
  (inView ?? document.getElementById(SEARCH_BOX_ID))?.focus();
}

export function CompareTray({ chosen, choose }: Props): ReactElement | null {
  const words = useText();
  const tray = useRef<HTMLElement>(null);
  const wasCleared = useRef(false);
  useEffect(() => {
    if (wasCleared.current) focusNearby();
    wasCleared.current = false;
    // A browser takes a control under the tray to be in view already.
    const uncover = (): void => {
      const { activeElement: focused } = document;
      if (
        !tray.current ||
        !focused?.matches('main :is(a, input, button):focus-visible') ||
        tray.current.contains(focused)
      )
        return;
      const hidden =
        focused.getBoundingClientRect().bottom - tray.current.getBoundingClientRect().top;
      if (hidden > 0) scrollBy({ top: hidden + 12, behavior: 'instant' });
    };
    const soon = (): void => void requestAnimationFrame(uncover);
    soon();
    addEventListener('focusin', soon);
    return () => removeEventListener('focusin', soon);
  }, [chosen.length]);

  if (chosen.length === 0) return null;
  const clear = (): void => {
    wasCleared.current = true;
    choose([]);
  };
  return (
    <section ref={tray} aria-label={words('tray')} className={styles.tray}>
      <p role="status">
        <strong>{words('trayCount', { count: chosen.length, most: MOST_COMPARED })}</strong>{' '}
        <span>{chosen.join(', ')}</span>
      </p>
      <Button variant="inverse" onClick={clear}>
        {words('clear')}
      </Button>
      <Link to={comparisonPath(chosen)} className={buttonClass()}>
        {words('compare')}
      </Link>
    </section>
  );
}
