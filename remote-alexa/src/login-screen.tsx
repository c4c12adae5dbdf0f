import { linkScreen } from '@porchlight/shared/link-kit';
import { alexa } from './alexa';
import { Login } from './Login';

export default linkScreen({ assistant: alexa, titleKey: 'title', element: <Login /> });
