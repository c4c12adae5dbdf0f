export function expectTryAgain(): void {
  cy.contains('[role=alert]', 'did not load').should('be.visible');
  cy.get('header, footer').should('have.length.at.least', 2);
  cy.contains('button', 'Try again').should('be.visible');
}

/** A release's files are immutable, so a cached one would never meet the server's fault. */
export function clearBrowserCache(): void {
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', { command: 'Network.clearBrowserCache' }),
  );
}
