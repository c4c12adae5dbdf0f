import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Page, PageHead, ScreenContext } from '../contract/screen';
import type { AssistantProfile } from './assistant';
import type { Language, MessageKey } from './language/language';
import { loadFirstLanguage, loadVisitorsLanguage } from './language/load-language';
import { LinkContext, textFor, type LinkSetting } from './link-context';
import styles from './link-page.module.css';

interface Frame {
  context: ScreenContext;
  assistant: AssistantProfile;
  titleKey: MessageKey;
}

function headOf(setting: LinkSetting, titleKey: MessageKey): PageHead {
  const text = textFor(setting);
  return { title: text(titleKey), description: text('description'), noindex: true };
}

function LinkPage({
  context,
  assistant,
  titleKey,
  firstLanguage,
  children,
}: Frame & { firstLanguage: Language; children: ReactNode }): ReactElement {
  const [language, setLanguage] = useState(firstLanguage);
  const setting = { assistant, site: context.site, language };
  const { title } = headOf(setting, titleKey);

  useEffect(() => {
    if (context.snapshot) void loadVisitorsLanguage(context).then(setLanguage);
  }, [context]);

  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <div className={styles.page} lang={language.tag} dir={language.direction}>
      <LinkContext value={setting}>{children}</LinkContext>
    </div>
  );
}

/** Puts a link screen in its column, in the visitor's language. */
export async function linkPage(frame: Frame, content: ReactElement): Promise<Page> {
  const { context, assistant, titleKey } = frame;
  const language = await loadFirstLanguage(context);
  return {
    head: headOf({ assistant, site: context.site, language }, titleKey),
    element: (
      <LinkPage {...frame} firstLanguage={language}>
        {content}
      </LinkPage>
    ),
  };
}
