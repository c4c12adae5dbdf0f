import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import type { Recipient } from '../addresses/return-address';
import { useText } from '../link-context';
import { CancelButton } from '../ui/CancelButton';
import { Actions, Card } from '../ui/Card';
import { Hint } from '../ui/Hint';

interface ExpiredProps {
  recipient: Recipient;
  /** Absent at a copied address, where only the assistant can make the request again. */
  onSignInAgain?(): void;
}

export function Expired({ recipient, onSignInAgain }: ExpiredProps): ReactElement {
  const text = useText();
  return (
    <Card title={text('expiredTitle')} takesFocus>
      <Notice tone="error">{text('expired')}</Notice>
      {!onSignInAgain && (
        <Hint heading={text('startHeading')}>
          <p>{text('startHelp')}</p>
        </Hint>
      )}
      <Actions>
        {onSignInAgain && <Button onClick={onSignInAgain}>{text('signInAgain')}</Button>}
        <CancelButton recipient={recipient} />
      </Actions>
    </Card>
  );
}
