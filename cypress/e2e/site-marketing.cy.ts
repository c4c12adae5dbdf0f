import { FRAGMENTS, MARKETING_ROUTES, STAYING_ROUTES } from '../support/site-routes';

const marketingSiteUrl = `${Cypress.env('simulatorUrl')}/marketing`;

describe('with a marketing site', () => {
  let origin: string;

  before(() => {
    cy.task<{ origins: { shell: string } }>('startSite', {
      site: 'marketing',
      config: { marketingSiteUrl },
    }).then(({ origins }) => (origin = origins.shell));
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
});
