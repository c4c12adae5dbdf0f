import { chooseLanguage, type LoadNotices } from '@porchlight/shared/contract';

export type LoadNotice = LoadNotices[string] & { lang: string };

/** In the visitor's language, if this document's part follows it. */
export function loadNoticeIn(notices: LoadNotices = {}): LoadNotice | undefined {
  const wanted = { search: location.search, languages: navigator.languages };
  const lang = chooseLanguage(wanted, Object.keys(notices));
  const notice = notices[lang];
  return notice && { ...notice, lang };
}

export const NOT_LOADED: LoadNotice = {
  lang: 'en',
  message:
    'This page did not load fully. You can read it, but its forms and controls will not respond yet.',
  retry: 'Try again',
};
