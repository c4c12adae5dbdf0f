// What the browser downloads by itself: a release's pictures and documents.
import { withDeadline } from '@porchlight/shared/contract';
import { NOT_LOADED } from '../runtime/load-notice';
import { arrivalOf, download } from '../runtime/loading/download';
import { hideNotice, showNotice } from './notice';

const NOT_DOWNLOADED = {
  ...NOT_LOADED,
  message: 'The document did not download. Check your connection, or give it a moment.',
};

function repeatPicture(picture: EventTarget | null): void {
  if (!(picture instanceof HTMLImageElement) || !/\/releases\/[^?]+$/.test(picture.src)) return;
  const { src } = picture;
  const loading = download(src, async (address) => {
    if (address === src) throw new Error('It has failed there already');
    const probe = Object.assign(new Image(), { src: address });
    await arrivalOf(probe, src);
    return address;
  });
  loading.then((address) => picture.src === src && (picture.src = address)).catch(() => undefined);
}

export function repeatFailedPictures(): void {
  addEventListener('error', ({ target }) => repeatPicture(target), true);
  // Some may have failed before this script ran. Only `decode` can tell, for an SVG with no size.
  for (const picture of document.images) {
    if (picture.complete) picture.decode().catch(() => repeatPicture(picture));
  }
}

async function openDocument(address: string): Promise<void> {
  const asking = withDeadline(fetch(address, { method: 'HEAD', cache: 'no-store' }));
  const reply = await asking.catch(() => undefined);
  if (!reply?.ok) return showNotice(NOT_DOWNLOADED, () => void openDocument(address));
  hideNotice();
  location.assign(address);
}

/** A link to another origin is a navigation, whose failure would replace the site. */
export function askBeforeDownloads(origins: string[]): void {
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // The visitor has gone on to another page, which the notice is not about.
    if (event.defaultPrevented) return hideNotice();
    if (!origins.includes(link.origin) || !/^\/releases\/.+\.pdf$/.test(link.pathname)) return;
    event.preventDefault();
    void openDocument(link.href);
  });
}
