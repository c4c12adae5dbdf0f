import type { SiteSettings } from '@porchlight/shared/contract';

export interface Destination {
  label: string;
  to: string;
}

const RANGES = {
  retrofits: 'Retrofits',
  touch: 'Touch panels',
  switches: 'Switches',
  sensors: 'Sensors',
  remotes: 'Remotes',
  curtains: 'Curtains',
};

export const APP: Destination = { label: 'Mobile app', to: '/mobile' };
export const MANUALS: Destination = { label: 'Manuals', to: '/SmartIoTDevices/manual' };
export const FAQ: Destination = { label: 'FAQ', to: '/faq' };
export const ABOUT: Destination = { label: 'About us', to: '/about-us' };
export const CONTACT: Destination = { label: 'Contact us', to: '/contact-us' };
export const GALLERY: Destination = { label: 'Gallery', to: '/gallery' };
export const DELETE_ACCOUNT: Destination = { label: 'Delete account', to: '/delete-account' };

export const LEGAL: Destination[] = [
  { label: 'Privacy Policy', to: '/privacypolicy' },
  { label: 'Terms of Use', to: '/termsandconditions' },
];

/** `/product` leaves for the marketing site when there is one; `/catalogue` never does. */
export function productsPath({ marketingSiteUrl }: SiteSettings): string {
  return marketingSiteUrl ? '/catalogue' : '/product';
}

export function productRanges(site: SiteSettings): Destination[] {
  return Object.entries(RANGES).map(([fragment, label]) => ({
    label,
    to: `${productsPath(site)}#${fragment}`,
  }));
}

export function customerSupport({ links }: SiteSettings): Destination {
  return { label: 'Customer support', to: links.support ?? '/support' };
}
