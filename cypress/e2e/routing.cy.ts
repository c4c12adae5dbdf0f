const site = 'routing';
let origin: string;

before(() => {
  cy.task<{ origins: { shell: string } }>('startSite', { site }).then(({ origins }) => {
    origin = origins.shell;
    cy.visit(`${origin}/faq`);
  });
  cy.task('releaseRouted', { site }).should('include', { code: 0, stderr: '' });
});

it('a screen gets its own parameters, in its snapshot and after it', () => {
  cy.request(`${origin}/alexa/device/lamp`).its('body').should('contain', '&quot;lamp&quot;');
  cy.visit(`${origin}/alexa/device/lamp`);
  cy.ready('alexa').find('h1').should('have.text', '{"id":"lamp"}');
  cy.get('body > aside').should('have.text', 'In a portal');
  cy.checkNoConsoleErrors();

  cy.visit(`${origin}/alexa/device/hall%20lamp`, { failOnStatusCode: false });
  cy.ready('alexa').find('h1').should('have.text', '{"id":"hall lamp"}');
});

it('relative links and nested routes work, and a layout keeps its state', () => {
  cy.visit(`${origin}/alexa/device/lamp`);
  cy.ready('alexa').contains('a', 'Hall').click();
  cy.contains('h1', 'Room hall');
  cy.contains('button', 'Pressed 0').click();

  cy.contains('a', 'Attic').should('have.attr', 'href', '/alexa/rooms/attic').click();
  cy.contains('h1', 'Room attic').should('have.focus');
  cy.contains('button', 'Pressed 1');
  cy.go('back');
  cy.contains('h1', 'Room hall');
  cy.contains('button', 'Pressed 1');
  cy.go('back');
  cy.contains('h1', 'lamp');
  cy.checkNoConsoleErrors();
});
