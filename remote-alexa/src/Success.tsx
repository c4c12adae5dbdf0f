import { Actions, Card, Lead, useText, VoiceExamples } from '@porchlight/shared/link-kit';
import { Button } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import type { AlexaKey } from './alexa';

export function Success({ onClose }: { onClose(): void }): ReactElement {
  const text = useText<AlexaKey>();
  return (
    <Card title={text('linked')} isLinked takesFocus>
      <Lead>{text('returning')}</Lead>
      <VoiceExamples
        heading={text('trySaying')}
        phrases={[text('exampleOn'), text('exampleDim')]}
      />
      <Actions>
        <Button onClick={onClose}>{text('close')}</Button>
      </Actions>
    </Card>
  );
}
