import type { MenuPlace, SiteSettings } from '@porchlight/shared/contract';

export interface Destination {
  label: string;
  to: string;
}

/** The entries that the remotes bring for one place. */
export type RemoteMenu = (place: MenuPlace) => Destination[];

export const APP: Destination = { label: 'Mobile app', to: '/mobile' };
export const FAQ: Destination = { label: 'FAQ', to: '/faq' };
export const ABOUT: Destination = { label: 'About us', to: '/about-us' };
export const CONTACT: Destination = { label: 'Contact us', to: '/contact-us' };
export const GALLERY: Destination = { label: 'Gallery', to: '/gallery' };
export const DELETE_ACCOUNT: Destination = { label: 'Delete account', to: '/delete-account' };

export const LEGAL: Destination[] = [
  { label: 'Privacy Policy', to: '/privacypolicy' },
  { label: 'Terms of Use', to: '/termsandconditions' },
];

/** `/faq` leaves for the marketing site when there is one, which has none of our answers. */
export function answersPath({ marketingSiteUrl }: SiteSettings): string {
  return marketingSiteUrl ? '/support/faq' : FAQ.to;
}

export function customerSupport({ links }: SiteSettings): Destination {
  return { label: 'Customer support', to: links.support ?? '/support' };
}
