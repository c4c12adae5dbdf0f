import { styleMark, type Asset } from '@porchlight/shared/contract';
import { LoadFailure } from './load-failure';

const downloads = new Map<string, Promise<unknown>>();
const attempts = new Map<string, number>();
const unfinished = new Set<string>();

/** Concurrent callers share one download. A failed one is not kept. */
function once<Result>(url: string, start: (url: string) => Promise<Result>): Promise<Result> {
  const known = downloads.get(url);
  if (known) return known as Promise<Result>;

  const attempt = attempts.get(url) ?? 0;
  attempts.set(url, attempt + 1);
  // A repeat gets its own address, or the browser would queue it behind the request that hung.
  const download = start(attempt === 0 ? url : `${url}?attempt=${attempt}`);
  const settle = (keep: boolean) => (): void => {
    if (downloads.get(url) !== download) return;
    unfinished.delete(url);
    if (!keep) downloads.delete(url);
  };
  downloads.set(url, download);
  unfinished.add(url);
  download.then(settle(true), settle(false));
  return download;
}

/** Makes the next request for any of these start afresh. */
export function abandonDownloads(origin: string, alsoFinished: string): void {
  for (const url of unfinished) if (url.startsWith(`${origin}/`)) downloads.delete(url);
  downloads.delete(alsoFinished);
}

export function forgetJson(origin: string): void {
  for (const url of downloads.keys()) {
    if (url.startsWith(`${origin}/`) && url.endsWith('.json')) downloads.delete(url);
  }
}

function attach(element: HTMLScriptElement | HTMLLinkElement, asset: Asset): Promise<void> {
  return new Promise((resolve, reject) => {
    element.crossOrigin = 'anonymous';
    element.integrity = asset.integrity;
    element.onload = () => resolve();
    element.onerror = () => {
      element.remove();
      reject(new LoadFailure('network', `${asset.path} did not arrive, or has the wrong hash`));
    };
    document.head.append(element);
  });
}

export function downloadScript(url: string, asset: Asset): Promise<void> {
  return once(url, (src) =>
    attach(Object.assign(document.createElement('script'), { src }), asset),
  );
}

export async function downloadStyle(url: string, asset: Asset): Promise<void> {
  if (document.querySelector(`style[data-href="${styleMark(asset)}"]`)) return;
  await once(url, (href) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    link.dataset.href = styleMark(asset);
    return attach(link, asset);
  });
}

/** Undefined if there is no such file, which is asked afresh each time. */
export function downloadJson<Value>(url: string): Promise<Value | undefined> {
  return once(url, async (address) => {
    try {
      const response = await fetch(address);
      if (response.status === 404) return void downloads.delete(url);
      if (!response.ok) throw new Error(`status ${response.status}`);
      return (await response.json()) as Value;
    } catch (error) {
      throw new LoadFailure('network', `${url}: ${String(error)}`);
    }
  });
}
