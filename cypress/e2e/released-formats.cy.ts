import {
  authorise,
  catchReturns,
  locationsLinkedBy,
  loginAddress,
  logIn,
  returned,
} from '../support/linking';

const site = 'released';

it('an Alexa release from before links in this shell', () => {
  const returns = catchReturns();
  const options = { site, withReleasedData: true };
  cy.task<{ origins: { shell: string } }>('startSite', options).then(({ origins }) => {
    cy.visit(`${origins.shell}/faq`);
    cy.task('porchlight', { site, args: ['rollback', 'alexa'] }).should('include', { code: 0 });
    cy.visit(origins.shell + loginAddress('alexa'));
    cy.ready('alexa').should('have.attr', 'data-release', Cypress.env('releasedAlexa'));

    logIn('kept@example.com', 'kept-password');
    authorise('Loft');
    returned(returns)
      .then((address) => locationsLinkedBy('alexa', address, origins.shell))
      .should('deep.equal', ['loft']);
    cy.checkNoConsoleErrors();
  });
});
