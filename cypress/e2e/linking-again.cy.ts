// A customer who has to press, sign in or link a second time.
import {
  allowAccountChooser,
  authorise,
  catchReturns,
  chooseAccount,
  expectAlert,
  expectLink,
  logIn,
  loginAddress,
  PASSWORD,
  press,
  refreshStatus,
  returned,
} from '../support/linking';
import { fill, open, PHONE, readPage } from '../support/page';
import { enterSms, waitingCodes } from '../support/second-factor';

let returns: URL[];
beforeEach(() => {
  returns = catchReturns();
  open(loginAddress('alexa'));
});

function link(name: string): void {
  authorise(name);
  expectLink(returns, 'alexa', [name]);
}

/** The request that `act` causes is carried out, but the browser never hears so. */
function loseReply(url: string | RegExp, act: () => void): void {
  let state: 'due' | 'lost' | 'over' = 'due';
  cy.intercept({ method: 'POST', url }, (request) => {
    // A browser repeats a request by itself if the connection that broke had been used before.
    if (state === 'lost') request.destroy();
    if (state !== 'due') return;
    state = 'lost';
    request.continue((reply) => reply.send({ forceNetworkError: true }));
  });
  act();
  expectAlert('Request failed');
  cy.then(() => {
    expect(state).to.equal('lost');
    state = 'over';
  });
}

describe('after a lost reply', PHONE, () => {
  it('Verify, pressed again, leads to the locations with no new SMS', () => {
    logIn('verifies@example.com');
    cy.contains('that we sent');
    loseReply('/api/verifySecondFactor', () => enterSms('verifies'));
    waitingCodes('verifies').then((before) => {
      press('Verify');
      link('verifies');
      waitingCodes('verifies').should('deep.equal', before);
    });
  });

  it('"Resend SMS" works at once, and the one SMS is still good', () => {
    loseReply('/api/sendSecondFactorCode', () => logIn('resends@example.com'));
    press('Resend SMS');
    cy.contains('that we sent');
    waitingCodes('resends').should('have.length', 1);
    enterSms('resends');
    link('resends');
  });

  it('an SMS that came all the same can simply be entered', () => {
    loseReply('/api/sendSecondFactorCode', () => logIn('patient@example.com'));
    enterSms('patient');
    link('patient');
  });

  it('LOGIN and Authorize can each be pressed again, with nothing entered twice', () => {
    loseReply('/api/thirdPartyLogin', () => logIn('presses@example.com'));
    press('LOGIN');
    loseReply('/api/updateAlexLocationsCall', () => authorise('presses'));
    press('Authorize');
    expectLink(returns, 'alexa', ['presses']);
  });

  for (const [sender, url] of [
    ['Firebase', /accounts:signInWithIdp/],
    ['our backend', /api\/thirdPartyLoginWithGoogle/],
  ] as const) {
    it(`from ${sender} on the way back from Google, Google's button works again`, () => {
      const signInWithGoogle = () => {
        press('Sign in using Google');
        chooseAccount('returns@example.com');
      };
      allowAccountChooser();
      loseReply(url, signInWithGoogle);
      signInWithGoogle();
      link('returns');
    });
  }

  it('a reset link can be asked for again', () => {
    fill('email', 'presses@example.com');
    press('Forgot password?');
    loseReply(/accounts:sendOobCode/, () => press('Send reset link'));
    press('Send reset link');
    cy.contains('If presses@example.com has an account').should('be.visible');
  });
});

describe('earlier links', PHONE, () => {
  it('end when the assistant redeems the new code, and not before', () => {
    const email = 'relinks@example.com';
    const askToEnd = () => {
      logIn(email);
      cy.contains('label', 'End my earlier links').click();
      cy.contains('as soon as Alexa has completed the new link').should('be.visible');
    };
    cy.task('link', { email, password: PASSWORD, locations: ['relinks'] }).then((earlier) => {
      askToEnd();
      authorise('relinks');
      returned(returns).then(() => void returns.pop());
      refreshStatus('alexa', earlier).should('equal', 200);

      cy.visit(loginAddress('alexa', { state: 'another' }));
      askToEnd();
      link('relinks');
      refreshStatus('alexa', earlier).should('equal', 400);
    });
  });

  it('can be ended by a locked-out customer, who is warned and resets the password', () => {
    const [email, password] = ['locked@example.com', 'a new password'];
    cy.intercept('/api/thirdPartyLogin').as('login');
    fill('email', email);
    fill('password', 'a-guess!');
    for (let count = 0; count < 11; count += 1) {
      press('LOGIN');
      cy.wait('@login', { requestTimeout: 15_000 });
    }
    cy.contains('[role=alert]', /try again in 1\d minutes/).should('be.visible');
    press('Forgot password?');
    cy.contains('ends all of your links').should('be.visible');
    press('Send reset link');

    // This tab stays where it is. simulator.cy.ts has what the customer sees in the other.
    cy.contains('a', "simulator's inbox")
      .should('have.attr', 'target', '_blank')
      .then((inbox) => readPage(inbox.prop('href')))
      .then((inbox) => {
        const url = inbox.querySelector('.inbox a')!.getAttribute('href')!;
        cy.request({ method: 'POST', url, form: true, body: { password } });
      });

    cy.task('link', { email, password, locations: ['locked'] }).then((earlier) => {
      press('Back to sign-in');
      fill('password', password);
      press('LOGIN');
      cy.contains('label', 'End my earlier links').click();
      link('locked');
      refreshStatus('alexa', earlier).should('equal', 400);
    });
  });
});
