import type { ReactElement } from 'react';
import type { MessageKey } from '../../../both/link-kit/message-keys';
import { buttonClass } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useLinkSetting, useText } from '../link-context';
import { Actions, Card } from './Card';
import { Hint } from './Hint';

/** In place of a screen that has no request it may serve: says why, and how to start a link. */
export function StartAgain({ fault }: { fault?: MessageKey }): ReactElement {
  const { site } = useLinkSetting();
  const text = useText();
  return (
    <Card title={text(fault ? 'cannotLink' : 'title')}>
      {fault && <Notice tone="error">{text(fault)}</Notice>}
      <Hint heading={text('startHeading')}>
        <p>{text('startHelp')}</p>
      </Hint>
      {site.simulatorUrl && (
        <Actions>
          <a className={buttonClass()} href={site.simulatorUrl}>
            {text('openSimulator')}
          </a>
        </Actions>
      )}
    </Card>
  );
}
