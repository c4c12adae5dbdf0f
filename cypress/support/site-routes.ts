/** The routes that stay on the site even when there is a marketing site, with their headings. */
export const STAYING_ROUTES: Record<string, string | RegExp> = {
  '/dashboard': 'Smart switches for the home you already have',
  '/mobile': 'Your home, one tap away',
  '/gallery': 'Gallery',
  '/privacypolicy': 'Privacy Policy',
  '/termsandconditions': 'Terms and Conditions',
  '/delete-account': 'Delete your account',
  '/support': 'Contact us',
  '/catalogue': /\w/,
  '/SmartIoTDevices/manual': /manuals/i,
  '/product/ICR4S/info': '(ICR4S)',
  '/alexa/login': /\w/,
  '/google-assistant/login': /\w/,
  '/alexa/success/cut/short/%7B': /\w/,
  '/google-assistant/success/cut/short/%7B': /\w/,
};

export const MARKETING_ROUTES: Record<string, string | RegExp> = {
  '/home': 'Smart switches for the home you already have',
  '/about-us': 'We make the switch on the wall smarter',
  '/contact-us': 'Contact us',
  '/faq': 'Frequently asked questions',
  '/product': /\w/,
};

export const FRAGMENTS = ['retrofits', 'touch', 'switches', 'sensors', 'remotes', 'curtains'];
