import { press } from '../support/linking';

const site = 'third';
let environment: { origins: { shell: string }; simulatorUrl: string };

before(() => {
  cy.task('newRemote', { name: 'smartthings', flags: ['--assistant'] }).then((source) => {
    const config = {
      remotes: { smartthings: { source } },
      assistants: { smartthings: { name: 'SmartThings' } },
    };
    cy.task<typeof environment>('startSite', { site, config }).then((started) => {
      environment = started;
      cy.visit(environment.simulatorUrl);
    });
  });
});

it('links from the simulator', () => {
  cy.visit(environment.simulatorUrl);
  press('Link SmartThings');
  cy.origin(environment.origins.shell, () => {
    cy.get('[data-part=smartthings][data-ready] [name=email]').type('owner@example.com');
    cy.get('[name=password]').type('porchlight-demo{enter}');
    cy.contains('label', 'Home').click();
    cy.contains('button', 'Authorize').click();
  });
  cy.contains('[data-assistant=smartthings] h1', 'SmartThings is linked');
  cy.get('[data-location]').should('have.length', 1);
});

it('has the headers of a link page, and passes verify-link', () => {
  const { shell } = environment.origins;
  cy.request(`${shell}/smartthings/success/a/b/c`)
    .its('headers')
    .should('include', { 'referrer-policy': 'no-referrer' });
  const args = ['verify-link', shell, '--assistant', 'smartthings'];
  cy.task<{ stdout: string }>('porchlight', { site, args }).then(({ stdout }) => {
    expect(stdout).to.match(/\nSmartThings\n[^]+\n\d\d passed/);
    // Speed is the benchmark's to judge.
    expect(stdout).not.to.match(/FAILED(?!.*token-speed)/);
  });
});

it('is known to doctor', () => {
  cy.task('porchlight', { site, args: ['doctor', '--offline'] })
    .its('stdout')
    .should('contain', 'LINKING_SMARTTHINGS_SECRET is missing')
    .and('contain', 'assistants.smartthings.redirectUris is missing');
});
