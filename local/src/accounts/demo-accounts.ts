import type { Member } from '@porchlight/shared/contract';
import type { AccountsFile } from './accounts-file';

export const DEMO_SIGN_IN = { email: 'owner@example.com', password: 'porchlight-demo' };
export const SECURE_EMAIL = 'secure@example.com';
export const DEMO_USER_IDS = { owner: 'demo-owner', admin: 'demo-admin', guest: 'demo-guest' };

export function demoSecret(clientId: string): string {
  return `${clientId}-demo-secret`;
}

const { owner, admin, guest } = DEMO_USER_IDS;
const { email, password } = DEMO_SIGN_IN;

function member(lName: string, role: number): Member {
  return { role, fName: 'Demo', lName };
}

/** A data folder that was saved without this account is given it, once. */
export const SECURE_ACCOUNT: AccountsFile = {
  users: [
    {
      uid: 'demo-secure',
      email: SECURE_EMAIL,
      password,
      displayName: 'Demo Secure',
      smsFactors: ['+15555550142'],
    },
  ],
  locations: { studio: { name: 'Studio', userDetails: { 'demo-secure': member('Secure', 1) } } },
};

export const DEMO_ACCOUNTS: AccountsFile = {
  users: [
    {
      uid: owner,
      email,
      password,
      displayName: 'Demo Owner',
      providers: ['google.com', 'apple.com'],
    },
    { uid: admin, email: 'admin@example.com', password, displayName: 'Demo Admin' },
    { uid: guest, email: 'guest@example.com', password, displayName: 'Demo Guest' },
  ],
  locations: {
    home: {
      name: 'Home',
      userDetails: {
        [owner]: member('Owner', 1),
        [admin]: member('Admin', 2),
        [guest]: member('Guest', 3),
      },
    },
    cabin: { name: 'Cabin', userDetails: { [owner]: member('Owner', 1) } },
    office: {
      name: 'Office',
      userDetails: { [admin]: member('Admin', 1), [owner]: member('Owner', 2) },
    },
  },
};
