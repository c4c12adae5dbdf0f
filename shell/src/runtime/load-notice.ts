import { chooseLanguage, type LoadNotices, type SiteSettings } from '@porchlight/shared/contract';

export type LoadNotice = LoadNotices[string] & { lang: string };

/** In the visitor's language, if this document's part follows it. */
export function loadNoticeIn(notices: LoadNotices = {}): LoadNotice | undefined {
  const wanted = {
    search: location.search,
    languages: [...navigator.languages, document.documentElement.lang],
  };
  const lang = chooseLanguage(wanted, Object.keys(notices));
  const notice = notices[lang];
  return notice && { ...notice, lang };
}

/** In the site's language. The starter cannot spare the bytes that `wordsFor` would take. */
export function siteNotice(
  { language, shell, brand }: SiteSettings,
  key: 'partlyLoaded' | 'notDownloaded',
): LoadNotice {
  const say = (name: string): string =>
    (shell?.messages[name] ?? name).replaceAll('{brand}', () => brand.name);
  return { lang: language, message: say(key), retry: say('tryAgain') };
}
