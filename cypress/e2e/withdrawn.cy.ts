import {
  authorise,
  catchReturns,
  locationsLinkedBy,
  logIn,
  loginAddress,
  press,
  returned,
} from '../support/linking';
import { goWithin, open, PANEL, requested } from '../support/page';

const site = 'withdrawn';
let origin: string;
let simulator: string;

before(() => {
  cy.task<{ origins: { shell: string }; simulatorUrl: string }>('startSite', { site }).then(
    ({ origins, simulatorUrl }) => {
      [origin, simulator] = [origins.shell, simulatorUrl];
      cy.visit(`${origin}/faq`);
    },
  );
});

const copyRelease = (part: string, action: 'stage' | 'publish') =>
  cy.task<{ before: string; id: string }>('copyRelease', { site, part, action });
const run = (...args: string[]) =>
  cy.task<{ stdout: string }>('porchlight', { site, args }).should('include', { code: 0 });

it('a preview shows the login form and links, and says so once it is withdrawn', () => {
  run('release', 'alexa', '--stage').then(({ stdout }) => {
    const id = /alexa (\S+) is staged/.exec(stdout)![1];
    const preview = `${origin}/alexa/login?preview=alexa:${id}`;
    cy.visit(preview);
    logIn();
    authorise('Home');
    cy.origin(simulator, () => void cy.get('[data-status=linked]'));

    run('withdraw', 'alexa', id);
    open(preview);
    cy.contains('was withdrawn').should('be.visible');
  });
});

it('a tab that is open on a release finishes its link after a rollback', () => {
  const returns = catchReturns();
  copyRelease('alexa', 'publish').then(({ id }) => {
    open(origin + loginAddress('alexa'));
    run('rollback', 'alexa');
    logIn();
    cy.get(`[data-release="${id}"] [value=home]`).check();
  });
  press('Authorize');
  returned(returns)
    .then((address) => locationsLinkedBy('alexa', address, origin))
    .should('deep.equal', ['home']);
});

it("a tab that outlives a catalogue's files is not told that a model is unknown", () => {
  copyRelease('catalogue', 'publish').then(({ before }) => {
    open(origin + PANEL);
    run('rollback', 'catalogue');
    cy.task('letOpenTabsLapse', { site, part: 'catalogue' });

    goWithin('/product/ICR4S/info');
    press('Try again');
    cy.get(`[data-release="${before}"]`).should('contain', 'ICR4S');
    cy.contains('button', 'Try again').should('not.exist');
  });
});

it("a tab that outlives the shell's files opens its next page in the live shell", () => {
  copyRelease('shell', 'publish').then(({ before }) => {
    open(`${origin}/home`);
    run('rollback', 'shell', '--now');

    goWithin('/faq');
    cy.get('#boot').should((boot) => {
      const { shellRelease, snapshot } = JSON.parse(boot.text());
      expect([shellRelease, snapshot.pathname]).to.deep.equal([before, '/faq']);
    });
    cy.ready();
  });
});

it('a staged release is shown at its preview address, and no other visitor is told of it', () => {
  copyRelease('catalogue', 'stage').then(({ id }) => {
    open(origin + PANEL);
    cy.window().then({ timeout: 60_000 }, async (page) => {
      const addresses = [page.location.href, ...requested(page)];
      const read = async (address: string) => (await fetch(address)).text();
      const received = (await Promise.all(addresses.map(read))).join();
      expect(received.includes('"previous":'), 'the pointer is among them').to.be.true;
      expect(received.includes(id), 'the staged id is among them').to.be.false;
    });

    open(`${origin}${PANEL}?preview=catalogue:${id}`);
    cy.get(`[data-release="${id}"]`).should('be.visible');
  });
});
