import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import type { Screen, ScreenContext } from '../../contract/screen';
import { readAuthorisation } from '../addresses/authorise-address';
import { PROBE_REDIRECT } from '../addresses/routes';
import type { AssistantProfile } from '../assistant';
import { useLinkSetting } from '../link-context';
import { linkPage } from '../link-page';
import { StartAgain } from '../ui/StartAgain';
import { Authorise, type AuthoriseSlots } from './Authorise';

function CheckedAuthorise({
  context: { pathname, snapshot },
  ...slots
}: AuthoriseSlots & { context: ScreenContext }): ReactElement {
  const { assistant, site } = useLinkSetting();
  const registered = snapshot ? [PROBE_REDIRECT] : site.assistants[assistant.id].redirectUris;
  const reading = readAuthorisation(pathname, useLocation().state, registered);
  if (typeof reading === 'string') return <StartAgain fault={reading} />;
  return <Authorise authorisation={reading} {...slots} />;
}

export function authoriseScreen(assistant: AssistantProfile, slots: AuthoriseSlots): Screen {
  return (context) =>
    linkPage(
      { context, assistant, titleKey: 'authoriseTitle' },
      <CheckedAuthorise context={context} {...slots} />,
    );
}
