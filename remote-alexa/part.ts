import { join } from 'node:path';
import { linkPart } from '@porchlight/shared/link-kit/release';

export default linkPart({
  assistant: 'alexa',
  messages: join(__dirname, 'content/messages'),
  samples: ['exampleOn', 'exampleDim'],
  screens: {
    login: { paths: ['/alexa/login'] },
    // Open-ended, so that an address which was cut short still gets its message.
    authorise: { paths: ['/alexa/success/*'] },
  },
});
