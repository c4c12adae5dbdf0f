import type { Config } from '../../config/schema';
import type { PartDefinition } from '../../contract/part-definition';
import type { Assistant } from '../../contract/parts';
import { authoriseAddress } from '../addresses/authorise-address';
import { authoriseRoot, loginPath, PROBE_REDIRECT } from '../addresses/routes';
import { LANGUAGE_INDEX, languageFile, type LanguageIndex } from '../language/language';
import { kitMessageFolder, readLanguages } from './languages';

/** An authorise address with a shared location, which draws every part of that screen. */
function probeAddress(assistant: Assistant): string {
  const userDetails = { probe: { role: 2 }, owner: { role: 1, fName: 'A', lName: 'B' } };
  return authoriseAddress(assistant, {
    reply: { status: 'ok', code: 'probe', locations: { home: { name: 'Home', userDetails } } },
    recipient: { redirectUri: PROBE_REDIRECT, state: 'probe' },
    loginSearch: '',
  }).address;
}

function messageFiles(assistant: Assistant, config: Config): Map<string, string> {
  const languages = readLanguages(assistant, config);
  const index: LanguageIndex = { version: 1, tags: languages.map(({ tag }) => tag) };
  const files = new Map([[LANGUAGE_INDEX, JSON.stringify(index)]]);
  for (const language of languages) files.set(languageFile(language.tag), JSON.stringify(language));
  return files;
}

/** The part definition of an assistant's remote, given the modules of its two screens. */
export function linkPart(
  assistant: Assistant,
  modules: { login: string; authorise: string },
): PartDefinition {
  return {
    screens: {
      login: { paths: [loginPath(assistant)], module: modules.login },
      // Open-ended, so that an address which was cut short still gets its message.
      authorise: { paths: [`${authoriseRoot(assistant)}/*`], module: modules.authorise },
    },
    inputs: ({ content, packageRoot }) => ({
      paths: [kitMessageFolder(packageRoot), ...(content.messages ? [content.messages] : [])],
    }),
    content: async (config) => ({
      files: messageFiles(assistant, config),
      pages: [loginPath(assistant)],
      probes: [probeAddress(assistant)],
    }),
  };
}
