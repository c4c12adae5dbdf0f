import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { useText } from '../link-context';

export function CancelButton({ onCancel }: { onCancel(): void }): ReactElement {
  const text = useText();
  return (
    <Button variant="quiet" onClick={onCancel}>
      {text('cancel')}
    </Button>
  );
}
