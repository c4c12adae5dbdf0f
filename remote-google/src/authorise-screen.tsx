import { authoriseScreen } from '@porchlight/shared/link-kit/authorise/authorise-screen';
import { useText } from '@porchlight/shared/link-kit/link-context';
import { VoiceExamples } from '@porchlight/shared/link-kit/ui/Hint';
import type { ReactElement } from 'react';
import { google, type GoogleKey } from './google';

function Commands({ keys }: { keys: GoogleKey[] }): ReactElement {
  const text = useText<GoogleKey>();
  return <VoiceExamples heading={text('trySaying')} phrases={keys.map((key) => text(key))} />;
}

export default authoriseScreen(google, {
  intro: <Commands keys={['exampleOn', 'exampleDim']} />,
  whenLinked: <Commands keys={['exampleOn']} />,
});
