import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { leaveFor } from '../addresses/leave';
import { addressWithError, type Recipient } from '../addresses/return-address';
import { useText } from '../link-context';

/** A snapshot has no recipient yet. */
export function CancelButton({ recipient }: { recipient?: Recipient }): ReactElement {
  const text = useText();
  const cancel = (): void => {
    if (recipient) leaveFor(addressWithError(recipient, 'access_denied'));
  };
  return (
    <Button variant="quiet" onClick={cancel}>
      {text('cancel')}
    </Button>
  );
}
