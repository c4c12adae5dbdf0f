import { headTags, type Site } from '@porchlight/shared/contract';
import { wordsFor } from '../../layout/words';
import type { View } from '../view';

export function applyHead(view: View, site: Site, pathname: string): void {
  if (view.kind === 'failed') {
    document.title =
      view.snapshot?.title ?? `${wordsFor(site)('unavailable')} | ${site.brand.name}`;
  }
  if (view.kind !== 'page') return;

  const { head } = view.page;
  document.title = head.title;
  for (const stale of document.head.querySelectorAll('[data-head]')) stale.remove();
  for (const { name, attributes, json } of headTags(head, site, pathname)) {
    const tag = document.createElement(name);
    for (const [key, value] of Object.entries(attributes)) tag.setAttribute(key, value);
    tag.dataset.head = '';
    if (json) tag.textContent = JSON.stringify(json);
    document.head.append(tag);
  }
}
