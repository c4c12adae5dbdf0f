import {
  authorise,
  catchReturns,
  locationsLinkedBy,
  logIn,
  loginAddress,
  PASSWORD,
  press,
  returned,
} from '../support/linking';

const ODD_NAMES = ['100% Solar', 'Flat 2/B', 'a%20b', '#1 & 2?', 'घर', '<b>x</b>'];
const MANY_NAMES = Array.from({ length: 500 }, (_, index) => `Apartment ${index}`);

function ownedBy(uid: string, names: string[]): object {
  const userDetails = { [uid]: { role: 1 } };
  return Object.fromEntries(names.map((name, index) => [`${uid}-${index}`, { name, userDetails }]));
}

const accounts = {
  users: ['odd', 'many'].map((uid) => ({ uid, email: `${uid}@example.com`, password: PASSWORD })),
  locations: { ...ownedBy('odd', ODD_NAMES), ...ownedBy('many', MANY_NAMES) },
};

let site: string;
let returns: URL[];

before(() => {
  cy.task<{ origins: { shell: string } }>('startSite', { site: 'locations', accounts }).then(
    ({ origins }) => (site = origins.shell),
  );
});

beforeEach(() => {
  returns = catchReturns();
});

function expectLocations(names: string[]): void {
  cy.get('fieldset label').should((labels) => {
    expect([...labels].map((label) => label.textContent.trim())).to.have.members(names);
  });
}

it('shows any location name exactly, also after a reload', () => {
  cy.visit(site + loginAddress('alexa'));
  logIn('odd@example.com');
  expectLocations(ODD_NAMES);
  cy.reload();
  expectLocations(ODD_NAMES);
  authorise('Flat 2/B');
  returned(returns)
    .then((address) => locationsLinkedBy('alexa', address, site))
    .should('deep.equal', ['odd-1']);
});

it('links 500 locations, also after a reload', () => {
  cy.viewport(320, 640);
  cy.visit(site + loginAddress('google'));
  logIn('many@example.com');
  expectLocations(MANY_NAMES);
  cy.url().should('have.length.below', 6000);
  cy.reload();
  press('Select all');
  cy.contains('500 of 500 selected');
  cy.checkNoSidewaysScroll();
  press('Authorize');
  returned(returns)
    .then((address) => locationsLinkedBy('google', address, site))
    .should('have.length', 500);
});

it('tells a Standard member that there is nothing to link, and lets them switch', () => {
  cy.visit(site + loginAddress('alexa'));
  logIn('guest@example.com');
  cy.contains("You don't have own or admin location.");
  cy.checkAccessibility();
  press('Use another account');
  logIn('admin@example.com');
  expectLocations(['Office', "Demo Owner's Home Admin"]);
});
