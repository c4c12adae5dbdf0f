import {
  allowAccountChooser,
  ASSISTANTS,
  authorise,
  browseAs,
  catchReturns,
  chooseAccount,
  expectAlert,
  IPHONE,
  locationsLinkedBy,
  logIn,
  loginAddress,
  press,
  returned,
} from '../support/linking';

let returns: URL[];
beforeEach(() => {
  returns = catchReturns();
  allowAccountChooser();
});

describe('social sign-in', () => {
  for (const assistant of ASSISTANTS) {
    for (const provider of ['Google', 'Apple']) {
      it(`links ${assistant} through ${provider}`, () => {
        if (provider === 'Apple') browseAs({ userAgent: IPHONE });
        cy.intercept('/api/*LoginWithGoogle').as('login');
        cy.visit(loginAddress(assistant));
        cy.ready(assistant);
        press(`Sign in using ${provider}`);
        cy.location('search').should('contain', `providerId=${provider.toLowerCase()}.com`);
        chooseAccount();

        cy.wait('@login', { requestTimeout: 15_000 })
          .its('request.body.data')
          .should('include', { email: 'owner@example.com', expiresIn: 3600, refreshToken: '' });
        authorise('Cabin');
        cy.window().then(async ({ localStorage, sessionStorage, indexedDB }) => {
          const databases = (await indexedDB.databases()).map(({ name }) => name);
          const stored = [...Object.keys({ ...localStorage, ...sessionStorage }), ...databases];
          expect(stored.join(), 'a stored sign-in').not.to.match(/authUser|firebaseLocalStorageDb/);
        });
        returned(returns)
          .then((address) => locationsLinkedBy(assistant, address))
          .should('deep.equal', ['cabin']);
      });
    }
  }

  it('coming back with no result gives a message, and a password still links', () => {
    cy.visit(loginAddress('google'));
    cy.ready('google');
    press('Sign in using Google');
    cy.get('.js-reuse-account');
    cy.go('back');
    expectAlert('That sign-in was not completed');
    logIn();
    authorise('Home');
    returned(returns).its('search').should('contain', '?state=the-state&code=');
  });

  it('a second choice, after Back to the account chooser, gives a message and can be made again', () => {
    cy.visit(loginAddress('alexa'));
    cy.ready('alexa');
    press('Sign in using Google');
    chooseAccount();
    cy.contains('label', 'Cabin');
    cy.go('back');
    cy.get('[data-ready] [name=password]');
    cy.reload().ready('alexa');
    cy.get('[role=alert], [role=status]').should('not.exist');
    cy.go('back');
    chooseAccount();
    expectAlert('That sign-in was not completed');
    press('Sign in using Google');
    chooseAccount();
    cy.contains('label', 'Cabin');
  });

  it('a reload just after the return gives a message', () => {
    let hasCalled = false;
    cy.intercept({ pathname: '/api/thirdPartyLoginWithGoogle', times: 1 }, (request) => {
      hasCalled = true;
      request.reply({ delay: 20_000 });
    });
    cy.visit(loginAddress('alexa'));
    cy.ready('alexa');
    press('Sign in using Google');
    chooseAccount();
    cy.wrap(null).should(() => expect(hasCalled).to.equal(true));
    cy.reload();
    expectAlert('That sign-in was not completed');
  });
});

describe('downloads', () => {
  function downloaded(pattern: RegExp): Cypress.Chainable<string[]> {
    return cy.window().then(({ performance }) => {
      const addresses = performance.getEntriesByType('resource').map(({ name }) => name);
      return addresses.flatMap((address) => pattern.exec(address)?.[1] ?? []);
    });
  }

  it('a password sign-in fetches only Firebase Functions, and only when it is near', () => {
    const lazyChunk = /(firebase-auth|firebase-functions|second-factor)/;
    cy.visit(loginAddress('alexa'));
    cy.ready('alexa');
    downloaded(lazyChunk).should('deep.equal', []);
    logIn();
    authorise('Cabin');
    returned(returns);
    downloaded(lazyChunk).should('deep.equal', ['firebase-functions']);
  });

  it('the browser’s language is used, errors included, and no other is fetched', () => {
    browseAs({ languages: ['fr', 'hi-IN', 'de'] });
    cy.visit(loginAddress('alexa'));
    cy.contains('[lang=hi] h1', 'स्किल से लिंक करें');
    logIn('admin@example.com', 'not the password');
    expectAlert('ईमेल या पासवर्ड सही नहीं है।');
    downloaded(/\/messages\/(.+)\.json/).should('deep.equal', ['hi']);
    cy.checkNoConsoleErrors();
  });

  it('user_locale comes first, and lasts through a social sign-in and a reload', () => {
    browseAs({ languages: ['hi'] });
    cy.viewport(320, 640);
    cy.visit(loginAddress('google', { user_locale: 'de-DE' }));
    press('Mit Google anmelden');
    chooseAccount();
    cy.contains('[lang=de] label', 'Office von Demo Admin');
    cy.reload();
    press('Autorisieren');
    expectAlert('Bitte wählen Sie mindestens einen Standort');
    downloaded(/\/messages\/(.+)\.json/).should('deep.equal', ['de']);
    cy.checkNoSidewaysScroll();
  });
});
