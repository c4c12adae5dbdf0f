import { useEffect, type ReactElement } from 'react';
import { authoriseRoot } from '../../both/contract/parts';
import type { Screen, ScreenContext } from '../../both/contract/screen';
import { TextContext, wordsOf, type Language, type Words } from '../../both/language';
import { useWayOut } from './addresses/use-way-out';
import type { AssistantProfile } from './assistant';
import { LinkContext } from './link-context';
import styles from './link-screen.module.css';
import { NoConnection } from './ui/NoConnection';
import { loadFirstLanguage, useVisitorsLanguage } from './visitors-language';

interface LinkScreenOptions {
  assistant: AssistantProfile;
  /** The text that names the browser's tab. */
  titleKey: string;
  element: ReactElement;
}

function textIn(
  language: Language,
  { site }: ScreenContext,
  { name }: AssistantProfile,
): Words<string> {
  return wordsOf(language, site.brand.name, { assistant: name });
}

function LinkPage({
  context,
  assistant,
  titleKey,
  element,
  firstLanguage,
}: LinkScreenOptions & { context: ScreenContext; firstLanguage: Language }): ReactElement {
  const language = useVisitorsLanguage(context, firstLanguage);
  const { leave, waiting } = useWayOut();
  const setting = { ...context, assistant, language, leave };
  const text = textIn(language, context, assistant);
  const title = text(titleKey);

  useEffect(() => {
    document.title = title;
  }, [title]);

  // What was chosen at one authorise address must not be offered at another.
  const isAuthorise = context.pathname.toLowerCase().startsWith(authoriseRoot(assistant.id));
  return (
    <div className={styles.page} lang={language.tag} dir={language.direction}>
      <LinkContext key={isAuthorise ? context.pathname : undefined} value={setting}>
        <TextContext value={text}>
          {waiting && <NoConnection answer={waiting} />}
          {element}
        </TextContext>
      </LinkContext>
    </div>
  );
}

/** A screen that shows `element` in the link screens' column, in the visitor's language. */
export function linkScreen(options: LinkScreenOptions): Screen {
  return async (context) => {
    const language = await loadFirstLanguage(context);
    const text = textIn(language, context, options.assistant);
    return {
      head: { title: text(options.titleKey), description: text('description'), noindex: true },
      element: <LinkPage {...options} context={context} firstLanguage={language} />,
    };
  };
}
