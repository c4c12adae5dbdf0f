import { linkScreen } from '@porchlight/shared/link-kit';
import { assistant } from './assistant';
import { Login } from './Login';

export default linkScreen({ assistant, titleKey: 'title', element: <Login /> });
