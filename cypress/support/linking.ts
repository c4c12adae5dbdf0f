export type Assistant = 'alexa' | 'google';

export const ASSISTANTS: Assistant[] = ['alexa', 'google'];
export const PASSWORD = 'porchlight-demo';
export const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148';

export const ROOTS = { alexa: '/alexa', google: '/google-assistant' };
export const REDIRECTS = {
  alexa: 'https://pitangui.amazon.com/api/skill/link/M0DEMOVENDOR',
  google: 'https://oauth-redirect.googleusercontent.com/r/demo-porchlight',
};

export function loginAddress(assistant: Assistant, query: Record<string, string> = {}): string {
  const request = { redirect_uri: REDIRECTS[assistant], state: 'the-state', ...query };
  return `${ROOTS[assistant]}/login?${new URLSearchParams(request)}`;
}

/** The login address that the simulator would send a customer to. */
export function simulatorLogin(
  assistant: Assistant,
  simulatorUrl: string = Cypress.env('simulatorUrl'),
): Cypress.Chainable<string> {
  const url = `${simulatorUrl}/start/${assistant}`;
  return cy
    .request({ method: 'POST', url, form: true, body: { user_locale: '' }, followRedirect: false })
    .its('headers.location');
}

/** Lists each address off this machine that a page leaves for, and stops it before any request. */
export function catchReturns(): URL[] {
  const returns: URL[] = [];
  cy.on('window:before:load', (page) => {
    page['navigation'].addEventListener('navigate', (event) => {
      const address = new URL(event.destination.url);
      if (!address.protocol.startsWith('http') || address.hostname === 'localhost') return;
      event.preventDefault();
      returns.push(address);
    });
  });
  return returns;
}

/** Waits for the browser to leave for the assistant, and gives the address. */
export function returned(returns: URL[]): Cypress.Chainable<URL> {
  return cy
    .wrap(returns, { log: false })
    .should('have.length', 1)
    .then(() => returns[0]);
}

export function press(name: string): void {
  cy.contains('button', name).click();
}

export function logIn(email = 'owner@example.com', password = PASSWORD): void {
  cy.get('[data-ready] [name=email]').type(`{selectAll}${email}`, { delay: 0 });
  cy.get('[name=password]').type(`{selectAll}${password}`, { delay: 0 });
  cy.get('[type=submit]').click();
}

export function chooseAccount(email = 'owner@example.com'): void {
  cy.contains('.js-reuse-account', email).click();
}

/** Cypress adds a nonce to a policy, which would stop the inline script of the emulator's page. */
export function allowAccountChooser(): void {
  cy.intercept({ pathname: '/emulator/auth/handler' }, (request) => {
    request.continue((response) => void delete response.headers['content-security-policy']);
  });
}

export function authorise(...locations: string[]): void {
  for (const name of locations) cy.contains('label', name).click();
  press('Authorize');
}

export function expectAlert(text: string): void {
  cy.contains('[data-ready] [role=alert]', text).should('be.visible');
}

/** Every page of this test sees these values in `navigator`. */
export function browseAs(traits: { userAgent?: string; languages?: string[] }): void {
  cy.on('window:before:load', ({ navigator }) => {
    for (const [name, value] of Object.entries(traits)) {
      Object.defineProperty(navigator, name, { value });
    }
  });
}

/** Every page of this test is denied its storage. */
export function refuseStorage(): void {
  cy.on('window:before:load', (page) => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(page, name, {
        get() {
          throw new page.DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
}

function post(assistant: Assistant, url: string, body: object, failOnStatusCode = true) {
  const auth = { username: assistant, password: `${assistant}-demo-secret` };
  return cy.request({ method: 'POST', url, form: true, auth, body, failOnStatusCode });
}

export function introspect(assistant: Assistant, token: string, site = ''): Cypress.Chainable {
  return post(assistant, `${site}/oauth/introspect`, { token }).its('body');
}

export function refreshStatus(assistant: Assistant, { refresh_token }): Cypress.Chainable<number> {
  const grant = { grant_type: 'refresh_token', refresh_token };
  return post(assistant, '/oauth/token', grant, false).its('status');
}

function redeem(assistant: Assistant, address: URL, site = ''): Cypress.Chainable {
  return post(assistant, `${site}/oauth/token`, {
    grant_type: 'authorization_code',
    code: address.searchParams.get('code'),
    redirect_uri: address.origin + address.pathname,
  }).its('body');
}

/** Redeems the code as the assistant would, and gives the ids of the locations that it covers. */
export function locationsLinkedBy(
  assistant: Assistant,
  address: URL,
  site = '',
): Cypress.Chainable {
  return redeem(assistant, address, site)
    .then(({ access_token }) => introspect(assistant, access_token, site))
    .its('locations');
}

/** The browser leaves with a code for just these locations, and their link can be refreshed. */
export function expectLink(returns: URL[], assistant: Assistant, locations: string[]): void {
  returned(returns)
    .then((address) => redeem(assistant, address))
    .then((tokens) => {
      introspect(assistant, tokens.access_token).its('locations').should('deep.equal', locations);
      refreshStatus(assistant, tokens).should('equal', 200);
    });
}
