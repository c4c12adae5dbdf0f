import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import type { Screen } from '../../contract/screen';
import { useHydrated } from '../../ui/use-hydrated';
import { leaveFor } from '../addresses/leave';
import { readLinkRequest } from '../addresses/link-request';
import type { AssistantProfile } from '../assistant';
import { useLinkSetting } from '../link-context';
import { linkPage } from '../link-page';
import { StartAgain } from '../ui/StartAgain';
import { Login } from './Login';

export interface LoginSlots {
  /** Between the title and the form. */
  intro: ReactNode;
}

/** Offers the form only for a request that may be served. A snapshot cannot tell, and shows it. */
function CheckedLogin({ search, intro }: LoginSlots & { search: string }): ReactElement {
  const { assistant, site } = useLinkSetting();
  const client = site.assistants[assistant.id];
  const hydrated = useHydrated();
  const reading = useMemo(
    () => (hydrated ? readLinkRequest(search, client) : undefined),
    [hydrated, search, client],
  );

  useEffect(() => {
    if (reading?.kind === 'unsupported') leaveFor(reading.returnTo);
  }, [reading]);

  if (reading?.kind === 'absent') return <StartAgain />;
  if (reading?.kind === 'refused') return <StartAgain fault={reading.fault} />;
  if (reading?.kind === 'unsupported') return <StartAgain fault="unsupportedRequest" />;
  return <Login request={reading?.request} search={search} intro={intro} />;
}

export function loginScreen(assistant: AssistantProfile, slots: LoginSlots): Screen {
  return (context) =>
    linkPage(
      { context, assistant, titleKey: 'title' },
      <CheckedLogin search={context.search} {...slots} />,
    );
}
