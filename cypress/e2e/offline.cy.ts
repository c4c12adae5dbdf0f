import { pressKey } from '../support/keyboard';
import {
  authorise,
  catchReturns,
  expectAlert,
  expectLink,
  logIn,
  loginAddress,
  PASSWORD,
  press,
  returned,
} from '../support/linking';
import { clearBrowserCache } from '../support/loading';
import { beInView, fill, open, PHONE, requested } from '../support/page';

function setOffline(offline: boolean): Promise<unknown> {
  return Cypress.automation('remote:debugger:protocol', {
    command: 'Network.emulateNetworkConditions',
    params: { offline, latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
  });
}

/** The connection goes between this call's reply and the page's next step. */
function goOfflineAfter(call: string): void {
  cy.on('window:before:load', (page) => {
    const { fetch } = page;
    page.fetch = async (address, options) => {
      const reply = await fetch.call(page, address, options);
      if (!String(address).includes(call)) return reply;
      await reply.clone().text();
      await setOffline(true);
      return reply;
    };
  });
}

let returns: URL[];
beforeEach(() => {
  returns = catchReturns();
  clearBrowserCache();
});

afterEach(() => {
  cy.then(() => setOffline(false));
  cy.task('mendRequests');
});

it('Cancel gives a message and a retry', PHONE, () => {
  open(loginAddress('alexa'));
  cy.then(() => setOffline(true));
  press('Cancel');
  cy.contains('You are offline').should(beInView);
  cy.wrap(returns).should('be.empty');
  cy.then(() => setOffline(false));
  press('Try again');
  returned(returns).its('search').should('contain', 'error=access_denied');
});

it('the success screen waits with a message, and goes on by itself', PHONE, () => {
  goOfflineAfter('/api/update');
  cy.visit(loginAddress('alexa'));
  logIn();
  authorise('Home');
  cy.contains('You are offline').should('be.visible');
  cy.contains('button', 'Try again').should('be.visible');
  cy.wrap(returns).should('be.empty');
  cy.then(() => setOffline(false));
  expectLink(returns, 'alexa', ['home']);
});

it('the authorise screen is there before it is needed, and fails in its own language', () => {
  goOfflineAfter('/api/thirdPartyLogin');
  open(loginAddress('alexa', { user_locale: 'hi-IN' }));
  cy.window().should((page) => expect(requested(page).join()).to.match(/authorise\.\w+\.js/));
  cy.get('[lang=hi]');
  logIn();
  cy.get('[value=home]').check();
  cy.get('[type=submit]').click();
  expectAlert('अनुरोध पूरा नहीं हुआ');
});

it('a "Try again" that fails too leaves the form, and the recovery leaves the focus', () => {
  cy.task('breakRequests', { part: 'alexa', fault: 'down' });
  cy.visit(loginAddress('alexa'));
  cy.contains('button', 'Try again');
  fill('email', 'owner@example.com');
  fill('password', PASSWORD);
  cy.then(() => setOffline(true));
  cy.window().then((page) => cy.spy(page, 'fetch').as('fetch'));
  press('Try again');
  cy.get('@fetch').should('have.been.calledWithMatch', /\/login$/);
  cy.get('.load-notice [aria-disabled=false]');
  cy.get('[name=password]').focus();
  cy.task('mendRequests');
  cy.then(() => setOffline(false));
  cy.ready();
  pressKey('Enter');
  cy.contains('button', 'Authorize');
});
