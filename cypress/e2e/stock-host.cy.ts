// A host on Module Federation's stock set-up, with none of our code, loads our screens by their manifests.
let origin: string;

before(() => {
  cy.task<string>('startStockHost').then((started) =>
    cy.visit(`${(origin = started)}/alexa/login`),
  );
});

it('shows a product, with its styles, and it responds', () => {
  cy.visit(`${origin}/product/ICT6M-4SW1FN1ST/info`);
  cy.contains('main h1', 'ICT6M-4SW1FN1ST').should('be.visible');
  cy.get('link[rel=stylesheet]')
    .should('have.attr', 'href')
    .and('contain', Cypress.env('origins').catalogue);
  cy.get('[value=orange]').check({ force: true });
  cy.location('search').should('contain', 'orange');
  cy.checkNoConsoleErrors();
});

it('runs a link screen, to which it gives its own Firebase client', () => {
  cy.visit(`${origin}/alexa/login`);
  cy.title().should('contain', 'Elsewhere');
  cy.checkNoConsoleErrors();
});
