import type { SignedIn } from '../../contract/callables';

export const SIGNED_IN: SignedIn = {
  status: 'ok',
  code: 'handle',
  proof: 'proof',
  email: 'pat@example.com',
  locations: {
    home: { name: 'Home', userDetails: { handle: { role: 1, fName: 'Pat', lName: 'Doe' } } },
    office: {
      name: 'Office',
      userDetails: { handle: { role: 2 }, owner: { role: 1, fName: 'Sam', lName: 'Roe' } },
    },
  },
};
