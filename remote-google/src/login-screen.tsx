import { linkScreen } from '@porchlight/shared/link-kit';
import { google } from './google';
import { Login } from './Login';

export default linkScreen({ assistant: google, titleKey: 'title', element: <Login /> });
