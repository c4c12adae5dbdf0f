import { MANY_NAMES, ODD_NAMES } from '../support/accounts';
import { taskEventually } from '../support/eventually';
import {
  authorise,
  catchReturns,
  expectLink,
  locationsLinkedBy,
  logIn,
  loginAddress,
  PASSWORD,
  press,
  refuseStorage,
  returned,
  type Assistant,
} from '../support/linking';
import { beInView, haveTexts, open, PHONE } from '../support/page';

let returns: URL[];
beforeEach(() => {
  returns = catchReturns();
});

function signInAs(name: string, assistant: Assistant = 'alexa'): void {
  cy.visit(loginAddress(assistant));
  logIn(`${name}@example.com`);
  cy.contains('button', 'Authorize');
}

function expectLocations(names: string[]): void {
  cy.get('[data-ready] fieldset label').should((labels) => {
    expect([...labels].map((label) => label.textContent.trim())).to.have.members(names);
  });
}

for (const [assistant, storage] of [
  ['alexa', 'works'],
  ['google', 'throws'],
] as const) {
  it(
    `${assistant}'s address has ids only, and any name stays while storage ${storage}`,
    PHONE,
    () => {
      const expectNames = () => expectLocations([...ODD_NAMES, "Demo Landlord's <b>x</b> Admin"]);
      const ids = [...ODD_NAMES.map((_, index) => `odd-${index}`), 'rented'];
      if (storage === 'throws') refuseStorage();
      signInAs('odd', assistant);
      expectNames();
      cy.document().then(({ URL: address, title }) => {
        expect(JSON.parse(decodeURIComponent(address.split('/').at(-1)!))).to.deep.equal(
          Object.fromEntries(ids.map((id) => [id, {}])),
        );
        expect(address + title).not.to.match(/Elm|Landlord|odd(@|%40)/);
      });

      cy.reload();
      expectNames();
      cy.go('back');
      cy.contains('button', 'LOGIN');
      cy.go('forward');
      expectNames();
      open('/privacypolicy');
      cy.go('back');
      expectNames();

      // Another tab has neither this tab's storage nor its history entry.
      cy.url().then((address) => {
        open('/privacypolicy');
        cy.then(() => sessionStorage.clear());
        open(address);
      });
      cy.contains('[role=alert]', 'only in the tab where you signed in').should('be.visible');
      cy.get('form').should('not.exist');
      cy.go(-2);

      expectNames();
      authorise('Flat 2/B', '<b>x</b>');
      expectLink(returns, assistant, ['odd-1', 'rented']);
    },
  );
}

it('links 500 locations, also after a reload', () => {
  cy.viewport(320, 640);
  signInAs('many', 'google');
  expectLocations(MANY_NAMES);
  cy.url().should('have.length.below', 6000);
  cy.reload();
  press('Select all');
  cy.contains('500 of 500 selected');
  cy.checkNoSidewaysScroll();
  press('Authorize');
  returned(returns)
    .then((address) => locationsLinkedBy('google', address))
    .should('have.length', 500);
});

it('60 locations are sorted, can be searched, and namesakes differ', PHONE, () => {
  signInAs('flats');
  cy.get('main label:lt(10)').should(
    haveTexts(Array.from({ length: 10 }, (_, index) => `Flat ${index + 1}`)),
  );
  cy.get('[value=flats-30]').then(([box]) => box.focus());
  cy.focused().should('have.value', 'flats-30').and(beInView);
  cy.contains('button', 'Authorize').should(beInView);
  cy.get('main *').should((all) => {
    const scrolling = [...all].filter((each) => getComputedStyle(each).overflowY === 'auto');
    expect(scrolling, 'boxes that scroll').to.be.empty;
  });

  cy.get('[type=search]').type('hóme');
  cy.get('main label').should(haveTexts(['Home north', 'Home south']));
  press('Select all');
  cy.get('[type=search]').type('{selectAll}nowhere{enter}');
  cy.contains('No location has that name').should('be.visible');
  press('Authorize');
  expectLink(returns, 'alexa', ['north', 'south']);
});

it("every control of the link screens is a finger's height", PHONE, () => {
  const expectHeights = () =>
    cy.document().should((page) => {
      const controls = 'main :is(a, button, label:has(input), [type=search]), footer a';
      const tooLow = [...page.querySelectorAll(controls)].filter(
        (each) => each.getBoundingClientRect().height < 44,
      );
      expect(tooLow.map((each) => each.textContent)).to.deep.equal([]);
    });
  signInAs('flats');
  expectHeights();
  press('Use another account');
  cy.contains('button', 'LOGIN');
  expectHeights();
});

it('tells a Standard member that there is nothing to link, and lets them switch', () => {
  signInAs('guest');
  cy.contains("You don't have own or admin location.");
  cy.contains('button', 'Authorize').should('be.disabled');
  cy.contains(/^Reference: /)
    .invoke('text')
    .then((text) => {
      taskEventually<string>('output', {}, (output) => {
        const line = output.split('\n').find((each) => each.includes(text.split(' ')[1]));
        expect(line).to.contain('"reason":"no-linkable-role"');
      });
      cy.reload();
      cy.contains(text);
    });
  cy.checkAccessibility();
  press('Use another account');
  logIn('admin@example.com');
  expectLocations(['Office', "Demo Owner's Home Admin"]);
});

it('names a location that can no longer be linked', PHONE, () => {
  signInAs('owner');
  // The page now offers one that the server will refuse, as after a lost role.
  cy.window().then(({ history }) => {
    history.state.usr.locations.north = { name: 'Lodge' };
    history.replaceState(history.state, '');
  });
  cy.reload();
  cy.get('[data-ready] [name=locations]').check(['home', 'north']);
  press('Authorize');
  cy.get('[role=alert] li').should(haveTexts(['Lodge']));
});

it('keeps ticks and the email through the privacy page, a reload and "Sign in again", but never the password', () => {
  const expectBoth = () =>
    cy.get('[data-ready] :checked').should((boxes) => {
      expect([...boxes].map((box) => box['value'])).to.have.members(['home', 'cabin']);
    });
  const expectEmail = (email: string) =>
    cy.get('[data-ready] [name=email]').should('have.value', email);
  signInAs('owner');
  cy.get('[name=locations]').check(['home', 'cabin']);
  cy.get('main a[href="/privacypolicy"]').click();
  cy.contains('h1', 'Privacy Policy');
  cy.go('back');
  expectBoth();
  cy.reload();
  expectBoth();

  cy.intercept('/api/update*', { result: { status: 'error', reason: 'expired', msg: '' } });
  press('Authorize');
  press('Sign in again');
  expectEmail('owner@example.com');
  cy.reload();
  expectEmail('owner@example.com');
  logIn();
  expectBoth();
  cy.window().then(({ sessionStorage, localStorage, history }) => {
    expect(JSON.stringify([sessionStorage, localStorage, history.state])).not.to.contain(PASSWORD);
  });

  press('Use another account');
  expectEmail('');
  logIn('admin@example.com');
  cy.get('[name=locations]').should('have.length', 2);
  cy.get(':checked').should('not.exist');
});
