import { use, useLayoutEffect, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import {
  NavigationType,
  UNSAFE_NavigationContext as NavigationContext,
  useNavigationType,
  type Navigator,
} from 'react-router-dom';

interface Props {
  /** The browser's address is that of a page which is still loading. */
  isLeaving: boolean;
  children: ReactNode;
}

/**
 * Gives each page that the visitor saw one history entry, as a browser does between documents. The
 * router alone compares a link with the page on show, and takes `#tür` and `#t%C3%BCr` for two places.
 */
export function OneEntryEach({ isLeaving, children }: Props): ReactElement {
  const router = use(NavigationContext);
  const isNewEntry = useNavigationType() !== NavigationType.Pop;
  const isUnseen = useRef(false);
  useLayoutEffect(() => {
    isUnseen.current = isLeaving && isNewEntry;
  });

  const value = useMemo(() => {
    const { navigator } = router;
    const push: Navigator['push'] = (to, state, options) => {
      // A screen may keep a step of its own in an entry's state, at the same address.
      const isHere =
        !state && new URL(navigator.createHref(to), location.href).href === location.href;
      navigator[isHere || isUnseen.current ? 'replace' : 'push'](to, state, options);
    };
    return { ...router, navigator: { ...navigator, push } };
  }, [router]);
  return <NavigationContext value={value}>{children}</NavigationContext>;
}
