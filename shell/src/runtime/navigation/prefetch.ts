/** Long enough that a pointer crossing a grid of links asks for none of them. */
const HOVER_MS = 60;

/** Starts loading a link's page as soon as the visitor rests on it or touches it. */
export function prefetchOnIntent(prefetch: (pathname: string) => void): void {
  const asked = new Set<string>();
  let timer: number | undefined;

  document.addEventListener('pointerover', ({ target, pointerType }) => {
    clearTimeout(timer);
    const link = target instanceof Element ? target.closest('a') : null;
    if (link?.origin !== location.origin || link.pathname === location.pathname) return;
    if (asked.has(link.pathname)) return;
    const ask = (): void => {
      asked.add(link.pathname);
      prefetch(link.pathname);
    };
    timer = window.setTimeout(ask, pointerType === 'mouse' ? HOVER_MS : 0);
  });
}
