import { useEffect, useLayoutEffect, useRef } from 'react';
import { NavigationType, useNavigationType, type Location } from 'react-router-dom';
import { recall, remember } from '../tab-storage';
import type { View } from '../view';

const STORAGE_KEY = 'scroll-positions.v1';
let positions: Record<string, number> = {};

function entryOf({ key, pathname, hash }: Location): string {
  // Only an entry that the router did not make lacks a key of its own.
  return key === 'default' ? pathname.slice(0, 40) + hash : key;
}

function anchorOf({ hash }: Location): HTMLElement | null {
  try {
    return hash ? document.getElementById(decodeURIComponent(hash.slice(1))) : null;
  } catch {
    return null;
  }
}

function focus(element: HTMLElement | null): void {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function scrollToPosition(top: number): void {
  scrollTo({ top, behavior: 'instant' });
}

/** Does for a navigation what the browser does for a page load, once the page is really there. */
export function useScrollAndFocus(location: Location, view: View): void {
  const navigationType = useNavigationType();
  const last = useRef<{ location: Location; view: View }>(undefined);

  useLayoutEffect(() => {
    const before = last.current;
    last.current = { location, view };
    const anchor = anchorOf(location);
    if (!before) {
      // The browser has already placed a snapshot; other pages were empty when it tried.
      const wasPlaced = view.kind === 'page' && view.hydrates;
      if (!wasPlaced && scrollY === 0) anchor?.scrollIntoView({ behavior: 'instant' });
      return;
    }
    if (before.location === location && before.view === view) return;

    const isNewPage = before.location.pathname !== location.pathname;
    const isReturn = navigationType === NavigationType.Pop && history.state !== null;
    const position = isReturn ? positions[entryOf(location)] : undefined;
    const goesToAnchor = anchor && (isNewPage || before.location.search === location.search);
    if (position !== undefined) scrollToPosition(position);
    else if (goesToAnchor) anchor.scrollIntoView({ behavior: isNewPage ? 'instant' : 'auto' });
    else if (isNewPage) scrollToPosition(0);
    positions[entryOf(location)] = scrollY;

    if (goesToAnchor) focus(anchor);
    else if (before.view !== view) focus(document.querySelector('main h1'));
  }, [location, view, navigationType]);

  useEffect(() => {
    positions = recall(STORAGE_KEY) ?? {};
    const track = (): void => {
      if (last.current) positions[entryOf(last.current.location)] = scrollY;
    };
    const takeOver = (): void => {
      history.scrollRestoration = 'manual';
    };
    // A reload is the browser's to restore: it can do so before any script has loaded.
    const handBack = (): void => {
      history.scrollRestoration = 'auto';
      remember(STORAGE_KEY, positions);
    };
    const listening = new AbortController();
    addEventListener('scroll', track, { passive: true, signal: listening.signal });
    // A scroll is reported with the next frame, which on a busy phone comes after the navigation.
    addEventListener('click', track, { capture: true, signal: listening.signal });
    addEventListener('pageshow', takeOver, { signal: listening.signal });
    addEventListener('pagehide', handBack, { signal: listening.signal });
    takeOver();
    track();
    return () => listening.abort();
  }, []);
}
