import { withDeadline, type Boot } from '@porchlight/shared/contract';
import { loadNoticeIn, siteNotice } from '../runtime/load-notice';
import { arrivalOf, attach, download, stopWaiting } from '../runtime/loading/download';
import { hideNotice, showNotice } from './notice';

/** Sees to it that the shell's script, which the page has asked for, arrives. */
export function loadShell(script: HTMLScriptElement, { notices, site }: Boot): void {
  const { src, integrity } = script;
  let hasArrived = false;

  function load(): void {
    const arrival = download(src, (address) =>
      address === src ? arrivalOf(script, src) : attach(address, { path: src, integrity }),
    ).then(() => {
      hasArrived = true;
      hideNotice();
    });
    withDeadline(arrival).catch(
      () =>
        hasArrived || showNotice(loadNoticeIn(notices) ?? siteNotice(site, 'partlyLoaded'), retry),
    );
  }

  function retry(): void {
    if (hasArrived) return;
    stopWaiting();
    load();
  }

  load();
  addEventListener('online', retry);
}
