import { linkScreen } from '@porchlight/shared/link-kit';
import { assistant } from './assistant';
import { Authorise } from './Authorise';

export default linkScreen({ assistant, titleKey: 'authoriseTitle', element: <Authorise /> });
