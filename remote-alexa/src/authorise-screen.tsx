import { authoriseScreen } from '@porchlight/shared/link-kit/authorise/authorise-screen';
import { useText } from '@porchlight/shared/link-kit/link-context';
import { VoiceExamples } from '@porchlight/shared/link-kit/ui/Hint';
import type { ReactElement } from 'react';
import { alexa, type AlexaKey } from './alexa';

function FirstWords(): ReactElement {
  const text = useText<AlexaKey>();
  return (
    <VoiceExamples heading={text('trySaying')} phrases={[text('exampleOn'), text('exampleDim')]} />
  );
}

export default authoriseScreen(alexa, { whenLinked: <FirstWords /> });
