import {
  ASSISTANTS,
  authorise,
  browseAs,
  catchReturns,
  expectAlert,
  introspect,
  IPHONE,
  locationsLinkedBy,
  logIn,
  loginAddress,
  PASSWORD,
  press,
  REDIRECTS,
  refuseStorage,
  returned,
  ROOTS,
  simulatorLogin,
} from '../support/linking';
import { fill, open } from '../support/page';

let returns: URL[];
beforeEach(() => {
  returns = catchReturns();
});

function checkScreen(): void {
  cy.checkAccessibility();
  cy.checkNoSidewaysScroll();
}

describe('from the simulator', () => {
  const links = [
    { assistant: 'alexa', name: 'Alexa', choose: ['Home', 'Office'], ids: ['home', 'office'] },
    { assistant: 'google', name: 'Google', choose: ['Cabin'], ids: ['cabin'] },
  ] as const;

  for (const { assistant, name, choose, ids } of links) {
    it(`links ${name}, with exactly the chosen locations`, () => {
      const simulator = Cypress.env('simulatorUrl');
      // The site comes first, so that it is the test's own origin.
      cy.visit(`${ROOTS[assistant]}/login`);
      cy.contains('a', 'Open the simulator').click();
      cy.origin(simulator, { args: name }, (name) => {
        cy.contains('button', `Link ${name}`).click();
      });

      logIn();
      cy.contains('label', "Demo Admin's Office").contains(/^Admin$/);
      authorise(...choose);

      cy.origin(simulator, () => cy.get('[data-token=access]').invoke('text'))
        .then((token) => introspect(assistant, String(token)))
        .then(({ active, client_id, locations }) => {
          expect({ active, client_id }).to.deep.equal({ active: true, client_id: assistant });
          expect(locations).to.have.members([...ids]);
        });
    });
  }
});

describe('the way back', () => {
  for (const host of ['pitangui.amazon.com', 'layla.amazon.com', 'alexa.amazon.co.jp']) {
    it(`leads to ${host}, with the state as it came`, () => {
      const state = 'a+b/c==&x=%25 é';
      const redirect_uri = `https://${host}/api/skill/link/M0DEMOVENDOR`;
      cy.visit(loginAddress('alexa', { redirect_uri, state }));
      logIn();
      authorise('Cabin');
      returned(returns).then((address) => {
        expect(address.origin + address.pathname).to.equal(redirect_uri);
        expect(decodeURIComponent(address.search)).to.contain(`?state=${state}&code=`);
        expect(address.searchParams.get('state')).to.equal(state);
      });
    });
  }

  it('has one state and one code after a wrong password and a reload', () => {
    cy.visit(loginAddress('google'));
    logIn('owner@example.com', 'not the password');
    expectAlert('The email or password is wrong.');
    logIn();
    cy.contains('Signed in as owner@example.com');
    cy.reload();
    authorise('Home');
    returned(returns)
      .then((address) => {
        expect([...address.searchParams.keys()]).to.deep.equal(['state', 'code']);
        return locationsLinkedBy('google', address);
      })
      .should('deep.equal', ['home']);
  });

  const interruptions = {
    'a reload': () => cy.reload(),
    'Back and Forward': () => cy.go('back').get('[name=password]').go('forward'),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`is still taken after ${name} while the success is shown`, () => {
      cy.intercept('/api/updateAlexLocationsCall').as('consent');
      cy.visit(loginAddress('alexa'));
      logIn();
      cy.contains('label', 'Cabin');
      // The success would otherwise leave by itself on a slow machine.
      cy.window().then((page) => {
        const { setTimeout } = page;
        cy.stub(page, 'setTimeout')
          .log(false)
          .callsFake((run, wait, ...rest) => (wait > 1000 ? 0 : setTimeout(run, wait, ...rest)));
      });
      authorise('Cabin');
      cy.contains('button', 'Close');
      interrupt();
      if (name !== 'a reload') press('Close');
      returned(returns)
        .then((address) => locationsLinkedBy('alexa', address))
        .should('deep.equal', ['cabin']);
      cy.get('@consent.all').should('have.length', 1);
    });
  }

  it('is offered also at a login address with a doubled slash', () => {
    cy.visit(loginAddress('alexa').replace('/login', '//login'), { failOnStatusCode: false });
    logIn();
    authorise('Home');
    returned(returns).its('search').should('contain', 'state=the-state');
  });

  it('carries access_denied after Cancel, on either screen', () => {
    const denied = (state) => `${REDIRECTS.google}?error=access_denied&state=${state}`;
    cy.visit(loginAddress('google', { state: 'one' }));
    logIn();
    cy.contains('button', 'Authorize');
    press('Cancel');
    returned(returns);
    cy.visit(loginAddress('google', { state: 'two' }));
    press('Cancel');
    cy.wrap(returns).should(() =>
      expect(returns.map(String)).to.deep.equal(['one', 'two'].map(denied)),
    );
  });
});

describe('Back', () => {
  for (const answer of ['Authorize', 'Cancel']) {
    it(`finds the request used after ${answer}, and so does its authorise screen`, () => {
      simulatorLogin('alexa').then((address) => open(address));
      logIn();
      cy.get('[value=home]').check();
      cy.url().then((authoriseScreen) => {
        press(answer);
        cy.origin(Cypress.env('simulatorUrl'), () => {
          cy.get('[data-status]');
          cy.window().then((page) => page.history.back());
        });
        cy.contains('This request was used. Start again in the Alexa app.').should('be.visible');
        open(authoriseScreen);
        cy.contains('This request was used').should('be.visible');
      });
      simulatorLogin('alexa').then((address) => open(address));
      cy.get('[name=password]').should('be.visible');
    });
  }

  it('leads from "Reset your password" to the sign-in, with the email', () => {
    open(loginAddress('alexa'));
    press('Forgot password?');
    cy.contains('h1', 'Reset your password');
    fill('email', 'owner@example.com');
    cy.go('back');
    cy.get('[name=password]').should('be.visible');
    cy.get('[name=email]').should('have.value', 'owner@example.com');
    press('Cancel');
    returned(returns).its('search').should('equal', '?error=access_denied&state=the-state');
  });
});

describe('refusals', () => {
  afterEach(() => expect(returns, 'redirects').to.deep.equal([]));

  it('an unknown email gets the message of a wrong password', () => {
    cy.visit(loginAddress('alexa'));
    logIn('nobody@example.com');
    expectAlert('The email or password is wrong.');
  });

  it('the login offers no form for a bad request', () => {
    const requests = [
      [loginAddress('alexa', { redirect_uri: 'https://other.example/' }), 'return address'],
      [loginAddress('google', { redirect_uri: REDIRECTS.alexa }), 'return address'],
      [loginAddress('alexa', { client_id: 'google' }), 'names an app'],
      [`${loginAddress('alexa')}&state=b`, 'repeats a parameter'],
    ];
    for (const [address, message] of requests) {
      cy.visit(address);
      expectAlert(message);
      cy.get('form').should('not.exist');
    }
  });

  it('the authorise screen serves only the request that was signed in for', () => {
    cy.visit(loginAddress('alexa'));
    logIn();
    cy.contains('label', 'Cabin');
    cy.location('pathname').then((path) => {
      const faults = [
        [path.replace('pitangui.amazon.com', 'other.example'), 'return address'],
        [path.slice(0, -3), 'incomplete'],
        [path.slice(0, path.lastIndexOf('/')), 'incomplete'],
        [path.replace('the-state', 'someone-elses-state'), 'only in the tab where you signed in'],
      ];
      for (const [address, message] of faults) {
        cy.visit(address);
        expectAlert(message);
        cy.get('form').should('not.exist');
      }
    });
  });
});

describe('an email that is pasted with invisible marks', () => {
  const pasted = '\u202a\u200bowner@\u00adexample.com\u200e\u202c';

  it('signs in', () => {
    cy.visit(loginAddress('alexa'));
    logIn(pasted);
    cy.contains('Signed in as owner@example.com');
  });

  it('sends a contact message', () => {
    cy.visit('/contact-us');
    cy.get('[data-ready] [name=name]').type('Pasted');
    cy.get('[name=message]').type('Hello');
    cy.get('[name=email]').type(`${pasted}{enter}`, { delay: 0 });
    cy.contains('submit successfully');
    cy.task<{ stdout: string }>('porchlight', { args: ['messages', '--json'] }).then(({ stdout }) =>
      expect(JSON.parse(stdout).at(-1)).to.include({ name: 'Pasted', email: 'owner@example.com' }),
    );
  });
});

describe('in a poor browser', () => {
  it('links with a password where there is no storage and no second window', () => {
    browseAs({ userAgent: 'Mozilla/5.0 (Linux; Android 14; wv) Version/4.0 Chrome/120.0 Mobile' });
    cy.on('window:before:load', (page) => void (page.open = () => null));
    refuseStorage();
    cy.visit(loginAddress('alexa'));
    cy.ready('alexa');
    press('Sign in using Google');
    expectAlert('Use your email and password');
    logIn();
    authorise('Home');
    returned(returns)
      .then((address) => locationsLinkedBy('alexa', address))
      .should('deep.equal', ['home']);
  });

  function fillSilently(page: Document): void {
    page.querySelector<HTMLInputElement>('[name=email]')!.value = 'owner@example.com';
    page.querySelector<HTMLInputElement>('[name=password]')!.value = PASSWORD;
  }

  it('keeps what was filled in before the script had run', () => {
    let snapshot: object;
    cy.visit(loginAddress('alexa'), {
      onBeforeLoad({ document }) {
        // This fires when the HTML has been read, and before any deferred script.
        const whenParsed = (): void => {
          const isReady = document.querySelector('[data-ready]') !== null;
          snapshot = {
            isReady,
            canLogIn: document.querySelector('[type=submit]:enabled') !== null,
          };
          fillSilently(document);
        };
        document.addEventListener('readystatechange', whenParsed, { once: true });
      },
    });
    cy.ready('alexa').then(() => {
      expect(snapshot).to.deep.equal({ isReady: false, canLogIn: false });
    });
    press('LOGIN');
    cy.contains('Signed in as owner@example.com');
    cy.url().should('not.contain', PASSWORD);
  });

  it('signs in once with fields filled by no event, however often LOGIN is pressed', () => {
    cy.intercept('/api/thirdPartyLogin').as('login');
    cy.visit(loginAddress('alexa'));
    cy.ready('alexa');
    cy.document().then(fillSilently);
    cy.get('[type=submit]:enabled').then(([login]) => {
      login.click();
      login.click();
    });
    cy.contains('Signed in as owner@example.com');
    cy.get('@login.all').should('have.length', 1);
  });
});

describe('at 320 px', () => {
  for (const assistant of ASSISTANTS) {
    it(`${assistant}'s screens fit and pass axe`, () => {
      cy.viewport(320, 640);
      browseAs({ userAgent: IPHONE });
      cy.visit(loginAddress(assistant));
      cy.get('[data-ready] [name=email]').focus().blur();
      cy.contains('Enter your registstered Email ID');
      checkScreen();

      logIn();
      press('Authorize');
      expectAlert('Plesae select location(s)');
      checkScreen();

      authorise('Office');
      cy.contains('button', 'Close');
      cy.get('main h1').should('have.focus');
      checkScreen();
      returned(returns);
      cy.checkNoConsoleErrors();
    });
  }

  it('"Forgot password" has Firebase send its email, and hides who has an account', () => {
    cy.viewport(320, 640);
    cy.visit(loginAddress('alexa'));
    cy.ready('alexa');
    for (const email of ['nobody@example.com', 'admin@example.com']) {
      press('Forgot password?');
      cy.get('[name=email]').type(`{selectAll}${email}{enter}`, { delay: 0 });
      cy.contains(`If ${email} has an account`);
      checkScreen();
      cy.reload();
      cy.contains(`If ${email} has an account`);
      cy.go('back').get('[name=password]').go('forward');
      cy.contains(`If ${email} has an account`);
      press('Back to sign-in');
    }
    cy.request('/emulator/v1/projects/demo-porchlight/oobCodes')
      .its('body.oobCodes')
      .then((sent) => sent.map(({ email, requestType }) => `${requestType} ${email}`))
      .should('include', 'PASSWORD_RESET admin@example.com');
  });
});
