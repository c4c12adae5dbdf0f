// Pages that an extension changes after they have become interactive.
import { addPasswordManager, translate } from '@porchlight/tools/testing/extensions';
import { logIn, loginAddress, PASSWORD } from '../support/linking';
import { fill, goWithin, open } from '../support/page';

it('a page that is translated goes on working, and shows no stale text', () => {
  open('/catalogue/compare?models=ICR4S,ICR2S,NOPE');
  cy.get('body').then(([body]) => translate(body));
  cy.get('[aria-label="Remove ICR4S"]').click({ scrollBehavior: 'center' });
  cy.get('thead th').should('have.length', 1);
  cy.get('body').then(([body]) => translate(body));
  cy.get('select').select('ICIR', { force: true });
  cy.get('[type=submit]').click({ scrollBehavior: 'center' });
  cy.get('thead th').should('have.length', 2);

  open(loginAddress('alexa'));
  fill('email', 'owner@example.com');
  fill('password', PASSWORD);
  cy.get('body').then(([body]) =>
    [addPasswordManager, translate].forEach((change) => change(body)),
  );
  fill('email', 'not an address');
  cy.get('[name=password]').focus();
  cy.get('[aria-invalid]');
  logIn();
  cy.contains('button', 'Authorize');
});

it("React's own changes reach text that a translator has replaced", () => {
  open('/catalogue/compare?models=ICR4S,NOPE');
  cy.get('body').then(([body]) => translate(body));
  goWithin('?models=ICR4S,GONE');
  cy.get('[role=status]')
    .invoke('text')
    .should('match', /it: ~?GONE~?\.$/);
});
