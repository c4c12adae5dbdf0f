import { join } from 'node:path';
import { linkPart } from '@porchlight/shared/link-kit/release';

export default linkPart({
  assistant: 'myremote',
  messages: join(__dirname, 'content/messages'),
  screens: {
    login: { paths: ['/myremote/login'] },
    authorise: { paths: ['/myremote/success/*'] },
  },
});
