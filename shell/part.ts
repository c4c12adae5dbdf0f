import type { PartDefinition } from '@porchlight/shared/contract/part-definition';

const screens = {
  landing: { paths: ['/home', '/dashboard'], module: './src/pages/landing/screen.tsx' },
  mobile: { paths: ['/mobile'], module: './src/pages/mobile/screen.tsx' },
  showcase: { paths: ['/about-us', '/gallery'], module: './src/pages/showcase/screen.tsx' },
  faq: { paths: ['/faq'], module: './src/pages/faq/screen.tsx' },
  contact: { paths: ['/contact-us', '/support'], module: './src/pages/contact/screen.tsx' },
  article: {
    paths: ['/privacypolicy', '/termsandconditions', '/delete-account'],
    module: './src/pages/article/screen.tsx',
  },
};

const shell: PartDefinition = {
  screens,

  inputs: ({ brand, content }) => ({
    paths: [content.pages, content.screenshots].filter((path) => path !== undefined),
    settings: [brand.name, brand.legalName, brand.tagline, brand.accent],
  }),

  async content(config) {
    const { releaseFiles } = await import('./release/release-files');
    const pages = Object.values(screens).flatMap((screen) => screen.paths);
    return { files: releaseFiles(config), pages };
  },
};

export default shell;
