import type { KeyOf, Words } from '@porchlight/shared/language';
import type english from '../../content/messages/en.json';

export type CatalogueWords = Words<KeyOf<typeof english>>;

export function listed(items: string[], words: CatalogueWords): string {
  const [first, last] = [items.slice(0, -1).join(', '), items.at(-1) ?? ''];
  return items.length > 1 ? words('and', { first, last }) : last;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
