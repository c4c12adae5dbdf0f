import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useText } from '../link-context';
import { CancelButton } from '../ui/CancelButton';
import { Actions, Card } from '../ui/Card';
import { Hint } from '../ui/Hint';
import { Reference } from '../ui/Reference';
import type { Consent } from './use-consent';

export function Expired({
  consent: { account, problem, cancel },
}: {
  consent: Consent;
}): ReactElement {
  const text = useText();
  return (
    <Card title={text('expiredTitle')} takesFocus>
      <Notice tone="error">{text('expired')}</Notice>
      <Reference reference={problem?.reference} />
      {!account && (
        <Hint heading={text('startHeading')}>
          <p>{text('startHelp')}</p>
        </Hint>
      )}
      <Actions>
        {account && <Button onClick={account.signInAgain}>{text('signInAgain')}</Button>}
        <CancelButton onCancel={cancel} />
      </Actions>
    </Card>
  );
}
