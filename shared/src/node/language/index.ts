// Reads a part's texts for its release. For Node.
export { languageFiles } from './language-files';
export { readSiteLanguage } from './site-language';
