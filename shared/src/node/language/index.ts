// Reads a part's texts for its release. For Node.
export { readSiteLanguage } from './site-language';
