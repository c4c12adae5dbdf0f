import { useEffect, type ReactElement } from 'react';
import { authoriseRoot } from '../../both/contract/parts';
import type { PageHead, Screen, ScreenContext } from '../../both/contract/screen';
import type { Language } from '../../both/link-kit/language';
import { useWayOut } from './addresses/use-way-out';
import type { AssistantProfile } from './assistant';
import { loadFirstLanguage, useVisitorsLanguage } from './language/load-language';
import { LinkContext, textFor, type Wording } from './link-context';
import styles from './link-screen.module.css';
import { NoConnection } from './ui/NoConnection';

interface LinkScreenOptions {
  assistant: AssistantProfile;
  /** The text that names the browser's tab. */
  titleKey: string;
  element: ReactElement;
}

function headOf(setting: Wording, titleKey: string): PageHead {
  const text = textFor(setting);
  return { title: text(titleKey), description: text('description'), noindex: true };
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
  const { title } = headOf(setting, titleKey);

  useEffect(() => {
    document.title = title;
  }, [title]);

  // What was chosen at one authorise address must not be offered at another.
  const isAuthorise = context.pathname.toLowerCase().startsWith(authoriseRoot(assistant.id));
  return (
    <div className={styles.page} lang={language.tag} dir={language.direction}>
      <LinkContext key={isAuthorise ? context.pathname : undefined} value={setting}>
        {waiting && <NoConnection answer={waiting} />}
        {element}
      </LinkContext>
    </div>
  );
}

/** A screen that shows `element` in the link screens' column, in the visitor's language. */
export function linkScreen(options: LinkScreenOptions): Screen {
  return async (context) => {
    const language = await loadFirstLanguage(context);
    return {
      head: headOf({ ...context, assistant: options.assistant, language }, options.titleKey),
      element: <LinkPage {...options} context={context} firstLanguage={language} />,
    };
  };
}
