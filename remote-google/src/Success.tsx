import { Actions, Card, Lead, useText, VoiceExamples } from '@porchlight/shared/link-kit';
import { Button } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import type { GoogleKey } from './google';

export function Success({ onClose }: { onClose(): void }): ReactElement {
  const text = useText<GoogleKey>();
  return (
    <Card title={text('linked')} isLinked takesFocus>
      <Lead>{text('returning')}</Lead>
      <VoiceExamples heading={text('trySaying')} phrases={[text('exampleOn')]} />
      <Actions>
        <Button onClick={onClose}>{text('close')}</Button>
      </Actions>
    </Card>
  );
}
