import { join } from 'node:path';
import { linkPart } from '@porchlight/shared/link-kit/release';

export default linkPart({
  assistant: 'google',
  messages: join(__dirname, 'content/messages'),
  samples: ['exampleOn', 'exampleDim'],
  screens: {
    login: { paths: ['/google-assistant/login'] },
    // Open-ended, so that an address which was cut short still gets its message.
    authorise: { paths: ['/google-assistant/success/*'] },
  },
});
