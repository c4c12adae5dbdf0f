import { entryNamed, loginPath, type Part, type Site } from '@porchlight/shared/contract';
import { recall, remember } from '@porchlight/shared/ui';

/** What has become of the release that a tab asked to preview. */
export type PreviewStanding = 'staged' | 'rolledOut' | 'live' | 'gone';

const PARAMETER = 'preview';
const STORAGE_KEY = 'previews.v1';
let previews: Record<string, string | undefined> = {};

/** `?preview=<part>:<release>` only names a release; the part's own origin must say that it is staged. */
export function adoptPreviewFromAddress(site: Site): void {
  previews = recall(STORAGE_KEY) ?? {};
  const [part, release] = new URLSearchParams(location.search).get(PARAMETER)?.split(':') ?? [];
  if (!part || !release) return;
  previews = { ...previews, [part]: release };
  remember(STORAGE_KEY, previews);

  // A login shows its form only for an assistant's request, so a preview is given one.
  const address = new URL(location.href);
  const registered = entryNamed(site.assistants, part)?.redirectUris ?? [];
  const redirectUri = registered.at(site.simulatorUrl ? -1 : 0);
  if (!redirectUri || address.pathname !== loginPath(part) || address.searchParams.has('state'))
    return;
  address.searchParams.set('redirect_uri', redirectUri);
  address.searchParams.set('state', `preview-${Date.now()}`);
  history.replaceState(history.state, '', address);
}

export function previewOf(part: Part): string | undefined {
  return previews[part];
}

export function leavePreview(part: Part): void {
  remember(STORAGE_KEY, { ...previews, [part]: undefined });
  const address = new URL(location.href);
  address.searchParams.delete(PARAMETER);
  history.replaceState(history.state, '', address);
  location.reload();
}
