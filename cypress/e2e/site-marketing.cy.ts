import {
  authorise,
  catchReturns,
  expectAlert,
  locationsLinkedBy,
  logIn,
  loginAddress,
  returned,
} from '../support/linking';
import { beInView, chooseInMenu, open, PHONE } from '../support/page';
import { FRAGMENTS, MARKETING_ROUTES, STAYING_ROUTES } from '../support/site-routes';

const marketingSiteUrl = `${Cypress.env('simulatorUrl')}/marketing`;
const accounts = {
  users: [{ uid: 'kim', email: 'kim@example.studio', password: 'sixsix' }],
  locations: { loft: { name: 'Loft', userDetails: { kim: { role: 1 } } } },
};

describe('with a marketing site', () => {
  let origin: string;

  before(() => {
    cy.task<{ origins: { shell: string } }>('startSite', {
      site: 'marketing',
      config: { marketingSiteUrl, linking: { maxLinks: 1 } },
      accounts,
    }).then(({ origins }) => (origin = origins.shell));
  });

  // This config is a maker's own, so the login form's rules are the defaults.
  it('any account that Firebase takes can link, and at its limit is shown the way to a new link', () => {
    const returns = catchReturns();
    const signIn = (state: string): void => {
      cy.visit(origin + loginAddress('alexa', { state }));
      logIn('kim@example.studio', 'sixsix');
    };
    const expectLink = (): void => {
      returned(returns)
        .then(() => locationsLinkedBy('alexa', returns.pop(), origin))
        .should('deep.equal', ['loft']);
    };
    signIn('one');
    authorise('Loft');
    expectLink();

    signIn('two');
    cy.contains('The limit of links with Alexa is 1');
    authorise('Loft');
    expectAlert('You have too many links with Alexa');
    cy.checkAccessibility();
    authorise('End my earlier links');
    expectLink();
  });

  it('every route that stays opens', () => {
    for (const [path, heading] of Object.entries(STAYING_ROUTES)) {
      cy.visit(origin + path);
      cy.ready();
      cy.contains('h1', heading);
      cy.location('pathname').should('equal', path);
    }
    cy.checkNoConsoleErrors();
  });

  it('the others redirect there over HTTP', () => {
    for (const path of ['/', ...Object.keys(MARKETING_ROUTES)]) {
      cy.request({ url: origin + path, followRedirect: false }).should((response) => {
        expect([response.status, response.headers.location], path).to.deep.equal([
          302,
          marketingSiteUrl,
        ]);
      });
    }
  });

  it('the menu keeps products on the site, and leaves it for the FAQ', () => {
    cy.intercept(marketingSiteUrl, '<html><h1>Marketing</h1></html>').as('marketing');
    cy.visit(`${origin}/dashboard`);
    cy.ready();
    for (const fragment of FRAGMENTS) cy.get(`header a[href="/catalogue#${fragment}"]`);
    cy.get('header a[href="/faq"]:visible').click();
    cy.wait('@marketing');
  });

  it('"How do I link Alexa?" gives the answer', PHONE, () => {
    open(`${origin}/mobile`);
    cy.contains('a', 'How do I link Alexa?').click();
    cy.get('#how-do-i-link-alexa[open] summary').should(beInView);
  });

  it('Back from it returns to the same place', PHONE, () => {
    cy.intercept(marketingSiteUrl, '<html><head></head><h1>Marketing</h1></html>');
    open(`${origin}/mobile`);
    cy.contains('footer a', 'About us').click();
    cy.origin(Cypress.env('simulatorUrl'), () => {
      cy.contains('h1', 'Marketing');
      cy.window().then((page) => page.history.back());
    });
    cy.contains('footer a', 'About us').should(beInView);
  });

  it('a link to the page that is open goes to its anchor, or its top', PHONE, () => {
    open(`${origin}/catalogue`);
    chooseInMenu('Curtains');
    cy.get('#curtains h2').should(beInView);
    cy.scrollTo(0, 900);
    chooseInMenu('Curtains');
    cy.get('#curtains h2').should(beInView);
    chooseInMenu('All products');
    cy.window().its('scrollY').should('equal', 0);
    cy.scrollTo(0, 900);
    chooseInMenu('All products');
    cy.window().its('scrollY').should('equal', 0);
  });
});
