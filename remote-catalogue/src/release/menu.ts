import type { MenuEntry } from '@porchlight/shared/contract';
import { LIST_PATH, MANUALS_PATH } from '../product/addresses';
import { CATEGORIES, CATEGORY_IDS } from '../product/categories';

function listAt(fragment: string): Pick<MenuEntry, 'to' | 'otherwise'> {
  return { to: `/product${fragment}`, otherwise: LIST_PATH + fragment };
}

export const MENU: MenuEntry[] = [
  ...CATEGORY_IDS.map((id): MenuEntry => ({
    label: CATEGORIES[id].title,
    ...listAt(`#${id}`),
    in: ['header-products', 'footer-products'],
  })),
  { label: 'All products', ...listAt(''), in: ['header-products'] },
  { label: 'Manuals', to: MANUALS_PATH, in: ['header', 'footer-support'] },
];
