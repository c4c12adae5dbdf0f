import {
  allowAccountChooser,
  authorise,
  browseAs,
  catchReturns,
  chooseAccount,
  expectAlert,
  expectLink,
  IPHONE,
  logIn,
  loginAddress,
  press,
} from '../support/linking';
import { clearBrowserCache } from '../support/loading';
import { fill, open, PHONE, readPage } from '../support/page';
import { enterSms, waitingCodes } from '../support/second-factor';

let returns: URL[];
beforeEach(() => {
  returns = catchReturns();
});
afterEach(() => cy.task('mendRequests'));

/** In any language: "Resend" has begun to count down. */
const expectSmsSent = () => cy.contains('form button:disabled', /\d/);

/** As Google's: a loader, the script that it loads, and a frame that gives the token. */
function standInForRecaptcha(token: string): void {
  const serve = (url: string, body: string, type = 'text/javascript') =>
    cy.intercept(url, { body, headers: { 'content-type': type } });
  serve('/emulator/gapi-stand-in.js', ';');
  serve(
    'https://www.google.com/recaptcha/api.js*',
    `window.loaded = new URL(document.currentScript.src).searchParams.get('onload');
    const src = 'https://www.gstatic.com/recaptcha/releases/1/recaptcha.js';
    document.head.append(Object.assign(document.createElement('script'), { src }));`,
  );
  serve(
    'https://www.gstatic.com/recaptcha/**',
    `window.grecaptcha = {
      getResponse() {},
      reset() {},
      execute: () => window.run(),
      render(place, { callback }) {
        const src = 'https://www.google.com/recaptcha/api2/anchor';
        window.run = () => place.append(Object.assign(document.createElement('iframe'), { src }));
        addEventListener('message', ({ data }) => callback(data));
        return 0;
      },
    };
    window[window.loaded]();`,
  );
  serve(
    'https://www.google.com/recaptcha/api2/*',
    `<script>parent.postMessage('${token}', '*')</script>`,
    'text/html',
  );
}

describe('a second factor', PHONE, () => {
  for (const [assistant, user_locale, verify] of [
    ['alexa', '', 'Verify'],
    ['google', 'de-DE', 'Bestätigen'],
    ['google', 'hi-IN', 'पुष्टि करें'],
  ] as const) {
    it(`links the demo account to ${assistant} by SMS, in the locale "${user_locale}"`, () => {
      cy.visit(loginAddress(assistant, user_locale ? { user_locale } : {}));
      logIn('secure@example.com');
      cy.contains('button', verify);
      cy.document().its('documentElement.outerHTML').should('not.contain', 'Studio');
      expectSmsSent();
      enterSms('secure');
      cy.get('[value=studio]').check();
      cy.get('[type=submit]').click();
      expectLink(returns, assistant, ['studio']);
    });
  }

  it("outlives a mistake and a reload, is in the simulator's inbox, and Back skips its form", () => {
    cy.visit(loginAddress('alexa'));
    logIn('secure@example.com');
    cy.contains('that we sent');
    cy.contains('label', /^Code$/).click();
    cy.focused().type('000000');
    press('Verify');
    expectAlert('That code is wrong');
    waitingCodes('secure').then((codes) => {
      cy.reload();
      cy.contains('that we sent');
      readPage(`${Cypress.env('simulatorUrl')}/inbox`).then((inbox) => {
        expect(inbox.querySelector('[data-sms-code]')!.textContent).to.equal(codes.at(-1));
      });
    });
    enterSms('secure');
    cy.get('[value=studio]');
    cy.go('back');
    cy.contains('button', 'LOGIN');
  });

  for (const [provider, assistant] of [
    ['Google', 'alexa'],
    ['Apple', 'google'],
  ] as const) {
    it(`follows a sign-in with ${provider}, for ${assistant}`, () => {
      browseAs({ userAgent: IPHONE });
      allowAccountChooser();
      open(loginAddress(assistant));
      press(`Sign in using ${provider}`);
      chooseAccount('social@example.com');
      expectSmsSent();
      enterSms('social');
      authorise('social');
      expectLink(returns, assistant, ['social']);
    });
  }

  it('is one press away when its script fails to download', () => {
    clearBrowserCache();
    cy.task('breakRequests', { part: 'alexa', match: 'second-factor.*js', fault: 'cut' });
    cy.visit(loginAddress('alexa'));
    logIn('uncached@example.com');
    expectAlert('did not load');
    cy.task('mendRequests');
    press('Try again');
    expectSmsSent();
    enterSms('uncached');
    authorise('uncached');
    expectLink(returns, 'alexa', ['uncached']);
    clearBrowserCache();
  });

  it("runs reCAPTCHA under the CSP, and takes an authenticator, against Google's stand-ins", () => {
    const recaptchaToken = 'from-the-frame';
    const account = { name: 'both', phone: '+15555550113' };
    cy.task<string>('startIdentityStandIn', { ...account, recaptchaToken }).then((backend) =>
      cy.intercept('/api/*', (request) => {
        request.url = backend + new URL(request.url).pathname;
      }),
    );
    standInForRecaptcha(recaptchaToken);

    cy.visit(loginAddress('alexa'));
    logIn('both@example.com');
    press('SMS to the number ending in 0113');
    cy.contains('that we sent');
    cy.task('unusedRecaptchaTokens').should('be.empty');

    press('Use another way');
    press('Authenticator app');
    cy.task<string>('authenticatorCode', { factor: 'both-sms-1' }).then((code) =>
      fill('code', code),
    );
    press('Verify');
    cy.get('[value=both]').should('be.visible');
  });
});
