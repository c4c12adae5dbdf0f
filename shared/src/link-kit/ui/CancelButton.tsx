import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { cancelLink } from '../addresses/cancel-link';
import type { Recipient } from '../addresses/return-address';
import { useText } from '../link-context';

export function CancelButton({ recipient }: { recipient: Recipient }): ReactElement {
  const text = useText();
  return (
    <Button variant="quiet" onClick={() => cancelLink(recipient)}>
      {text('cancel')}
    </Button>
  );
}
