import { linkScreen } from '@porchlight/shared/link-kit';
import { alexa } from './alexa';
import { Authorise } from './Authorise';

export default linkScreen({ assistant: alexa, titleKey: 'authoriseTitle', element: <Authorise /> });
