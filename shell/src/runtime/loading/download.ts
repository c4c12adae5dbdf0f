// The one way in which a page downloads anything: the shell's script and chunks, and every remote.
import { releaseFileUrl, styleMark, type Asset } from '@porchlight/shared/contract';
import { LoadFailure } from './load-failure';

/** Whoever asks again for a download that is this late gets a new request too. */
const OVERDUE_MS = 8000;

interface Download {
  result: Promise<unknown>;
  /** Infinite once it has arrived. */
  overdueAt: number;
}

const downloads = new Map<string, Download>();
const asked = new Set<string>();
let repeats = 0;

/** A browser would answer from a bad copy or a failed preload, or queue behind a hung request. */
async function repeat<Result>(
  url: string,
  start: (url: string) => Promise<Result>,
): Promise<Result> {
  const address = new URL(url);
  address.searchParams.set('attempt', `${Date.now()}-${repeats++}`);
  const result = await start(address.href);
  // This replaces the bad copy, which would otherwise be cached for a year.
  fetch(url, { cache: 'reload' })
    .then((response) => response.blob())
    .catch(() => undefined);
  return result;
}

function preloads(): HTMLLinkElement[] {
  return [...document.querySelectorAll<HTMLLinkElement>('link[rel=preload]')];
}

/** Callers share one download. It is tried twice, and a failure is not kept. */
export function download<Result>(
  url: string,
  start: (url: string) => Promise<Result>,
): Promise<Result> {
  const earlier = downloads.get(url);
  if (earlier && earlier.overdueAt > Date.now()) return earlier.result as Promise<Result>;

  const isRepeat =
    asked.has(url) || preloads().some(({ href, dataset }) => href === url && dataset.overdue);
  asked.add(url);
  const attempt = isRepeat ? repeat(url, start) : start(url).catch(() => repeat(url, start));
  // On a slow connection the earlier request is still the nearest to done.
  const result = earlier
    ? Promise.any([earlier.result as Promise<Result>, attempt]).catch(() => attempt)
    : attempt;
  const entry = { result, overdueAt: Date.now() + OVERDUE_MS };
  downloads.set(url, entry);
  result.then(
    () => (entry.overdueAt = Infinity),
    () => downloads.get(url) === entry && downloads.delete(url),
  );
  return result;
}

/** For "Try again": whatever has not arrived is asked for afresh. */
export function stopWaiting(): void {
  for (const entry of downloads.values()) if (entry.overdueAt < Infinity) entry.overdueAt = 0;
  // It is noted in the page, since the starter and the shell each have a copy of this module.
  for (const link of preloads()) {
    if (performance.getEntriesByName(link.href).length === 0) link.dataset.overdue = 'true';
  }
}

export function forgetDownloads(isMeant: (url: string) => boolean): void {
  for (const url of downloads.keys()) if (isMeant(url)) downloads.delete(url);
}

export function arrivalOf(element: HTMLElement, name: string): Promise<void> {
  return new Promise((resolve, reject) => {
    element.onload = () => resolve();
    element.onerror = () =>
      reject(new LoadFailure('network', `${name} did not arrive, or has the wrong hash`));
  });
}

/** A script or a stylesheet, which is used only if it has its hash. */
export function attach(url: string, asset: Asset): Promise<void> {
  const isStyle = asset.path.endsWith('.css');
  const element = isStyle
    ? Object.assign(document.createElement('link'), { rel: 'stylesheet', href: url })
    : Object.assign(document.createElement('script'), { src: url });
  if (isStyle) element.dataset.href = styleMark(asset);
  element.crossOrigin = 'anonymous';
  element.integrity = asset.integrity;
  document.head.append(element);
  return arrivalOf(element, asset.path).catch((error: unknown) => {
    element.remove();
    throw error;
  });
}

export async function downloadAsset(url: string, asset: Asset): Promise<void> {
  const isInline = document.querySelector(`style[data-href="${styleMark(asset)}"]`);
  if (!isInline) await download(url, (address) => attach(address, asset));
}

export async function downloadAssets(
  origin: string,
  release: string,
  assets: Asset[] = [],
): Promise<void> {
  await Promise.all(
    assets.map((asset) => downloadAsset(releaseFileUrl(origin, release, asset.path), asset)),
  );
}

/** Undefined if there is no such file, which is asked afresh each time. */
export async function downloadJson<Value>(url: string): Promise<Value | undefined> {
  const value = await download(url, async (address) => {
    try {
      const response = await fetch(address);
      if (response.status === 404) return undefined;
      if (!response.ok) throw new Error(`status ${response.status}`);
      return (await response.json()) as Value;
    } catch (error) {
      throw new LoadFailure('network', `${url}: ${String(error)}`);
    }
  });
  if (value === undefined) downloads.delete(url);
  return value;
}
