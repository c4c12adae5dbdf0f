// Reads a part's texts for its release. For Node.
export { languageFiles } from './language-files';
export { unusedMessageFiles } from './message-folder';
export { readSiteLanguage } from './site-language';
