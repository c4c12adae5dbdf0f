import {
  MARKETING_PATHS,
  type MenuEntry,
  type Menus,
  type SiteSettings,
} from '@porchlight/shared/contract';
import type { RemoteMenu } from './navigation';

const OLD_RANGES = ['Retrofits', 'Touch panels', 'Switches', 'Sensors', 'Remotes', 'Curtains'];

/** A catalogue that was released before releases had menus counts on the shell for these. */
const OLD_CATALOGUE_MENU: MenuEntry[] = [
  ...OLD_RANGES.map((label): MenuEntry => {
    const [anchor] = label.toLowerCase().split(' ');
    const [to, otherwise] = [`/product#${anchor}`, `/catalogue#${anchor}`];
    return { label, to, otherwise, in: ['header-products', 'footer-products'] };
  }),
  { label: 'All products', to: '/product', otherwise: '/catalogue', in: ['header-products'] },
  { label: 'Manuals', to: '/SmartIoTDevices/manual', in: ['header', 'footer-support'] },
];

export function menuOf({ marketingSiteUrl }: SiteSettings, menus: Menus = {}): RemoteMenu {
  const entries = Object.values({ catalogue: OLD_CATALOGUE_MENU, ...menus }).flat();
  const leavesSite = (to: string): boolean =>
    !!marketingSiteUrl && MARKETING_PATHS.includes(to.replace(/[?#].*/, ''));
  return (place) =>
    entries
      .filter((entry) => entry.in.includes(place))
      .map(({ label, to, otherwise = to }) => ({ label, to: leavesSite(to) ? otherwise : to }));
}
