export const PHONE = { viewportWidth: 360, viewportHeight: 640, scrollBehavior: 'center' } as const;
export const PANEL = '/product/ICT6M-4SW1FN1ST/info';

export function open(path: string, options?: Partial<Cypress.VisitOptions>): void {
  cy.visit(path, options);
  cy.ready();
}

export function fill(name: string, text: string): void {
  cy.get(`[name=${name}]`).type(`{selectAll}${text || '{del}'}`, { delay: 0 });
}

/** For `should`: a finger at the middle of each would touch it. */
export function beInView(elements: JQuery): void {
  expect(elements).to.exist;
  for (const element of elements) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const touched = element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2);
    expect(element.contains(touched), `${element.outerHTML.slice(0, 80)} is in view`).to.be.true;
  }
}

/** For `should`. */
export function haveTexts(texts: string[]): (elements: JQuery) => void {
  return (elements) =>
    expect([...elements].map(({ textContent }) => textContent!.trim())).to.deep.equal(texts);
}

/** A hand, unlike Cypress's own click, does not scroll first. */
export function tap([element]: JQuery): void {
  element.click();
}

export function chooseInMenu(name: string): void {
  cy.contains('header summary', 'Menu').then(tap);
  cy.get('header details[open]').contains('a', name).then(tap);
}

/** As a link in the page would, but to an address that nothing has fetched ahead. */
export function goWithin(path: string): void {
  cy.window().then((page) => {
    page.history.pushState(null, '', path);
    page.dispatchEvent(new page.PopStateEvent('popstate'));
  });
}

export function requested(page: Window): string[] {
  return page.performance.getEntriesByType('resource').map(({ name }) => name);
}

/** Reads a page without leaving the one that is open. */
export function readPage(url: string): Cypress.Chainable<Document> {
  return cy.request(url).then(({ body }) => new DOMParser().parseFromString(body, 'text/html'));
}
