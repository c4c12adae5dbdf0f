import type { PartDefinition } from '@porchlight/shared/contract';
import { screens } from './src/own-screens';

const shell: PartDefinition = {
  screens: Object.fromEntries(screens.map(({ name, paths }) => [name, { paths }])),

  inputs: ({ brand, content }) => ({
    paths: [content.pages, content.screenshots, content.wellKnown].filter(
      (path) => path !== undefined,
    ),
    settings: [brand.name, brand.legalName, brand.tagline, brand.accent],
  }),

  needs: ['brand.logo', 'content.pages', 'content.screenshots', 'content.wellKnown'],

  async content(config) {
    const { releaseFiles } = await import('./release/release-files');
    const pages = screens.flatMap((screen) => screen.paths);
    return { files: releaseFiles(config), pages };
  },

  async findings(config) {
    const { pageFindings } = await import('./release/findings');
    return pageFindings(config);
  },
};

export default shell;
