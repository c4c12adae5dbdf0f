import { linkScreen } from '@porchlight/shared/link-kit';
import { google } from './google';
import { Authorise } from './Authorise';

export default linkScreen({
  assistant: google,
  titleKey: 'authoriseTitle',
  element: <Authorise />,
});
