import type { SignedIn } from '../../../both/contract/callables';
import { fill, press } from '../../../testing';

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

export async function logIn(email = 'pat@example.com', password = 'long enough'): Promise<void> {
  await fill('Email', email);
  await fill('Password', password);
  await press('LOGIN');
}
