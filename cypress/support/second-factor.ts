import { PHONES } from './accounts';
import { fill } from './page';

type Name = keyof typeof PHONES;

/** The codes that this account has been sent and has not used, oldest first. */
export function waitingCodes(name: Name): Cypress.Chainable<string[]> {
  return cy
    .request('/emulator/v1/projects/demo-porchlight/verificationCodes')
    .its('body.verificationCodes')
    .then((all) => all.filter((sms) => sms.phoneNumber === PHONES[name]).map((sms) => sms.code));
}

export function enterSms(name: Name): void {
  waitingCodes(name).then((codes) => fill('code', codes.at(-1)!));
  cy.get('[type=submit]').click();
}
