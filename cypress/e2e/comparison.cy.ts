import { pressKey } from '../support/keyboard';
import { press } from '../support/linking';
import { beInView, haveTexts, open, PHONE } from '../support/page';

/** A 1280 px window at 200%. */
const ZOOMED = { ...PHONE, viewportWidth: 640, viewportHeight: 360 };
const FOUR = '/catalogue/compare?models=ICOLS,ICOLS-65,ICT12M-8SW2FN2ST,ICR2S%2BF';

const columns = () => cy.get('thead th a > :first-child');
const expectTicks = (codes: string[]) =>
  cy.get<HTMLInputElement>('[data-ready] [name=compare]').should((boxes) => {
    expect([...boxes].filter((box) => box.checked).map((box) => box.value)).to.deep.equal(codes);
  });

for (const screen of [PHONE, ZOOMED]) {
  describe(`at ${screen.viewportWidth} × ${screen.viewportHeight} px`, screen, () => {
    it('four models fit, and their codes stay in view', () => {
      open(FOUR);
      cy.get('tbody tr')
        .eq(12)
        .then(([row]) => row.scrollIntoView({ block: 'center' }));
      cy.get('thead a').should('have.length', 4).and(beInView);
      cy.document().should((page) => {
        const boxes = [...page.querySelectorAll('html, table, th, td')];
        const cut = boxes.filter((each) => each.scrollWidth > each.clientWidth + 1);
        expect(cut.map((each) => each.textContent)).to.deep.equal([]);
      });
    });

    it('the tray is near, and hides nothing that has focus', () => {
      open('/catalogue');
      cy.get('[value=ICR4S]').focus();
      pressKey('Space');
      cy.get('[aria-label="Models to compare"]');
      pressKey('Tab');
      cy.focused().should('have.attr', 'href', '/catalogue/compare?models=ICR4S');
      for (let presses = 0; presses < 14; presses += 1) {
        pressKey('Tab');
        cy.focused().should(beInView);
      }

      cy.scrollTo('bottom');
      cy.get('footer ul').last().find('a').should(beInView);

      cy.get('[name=q]').focus();
      pressKey('Tab');
      cy.focused().should('have.text', 'Clear');
      pressKey('Enter');
      cy.get('[aria-label="Models to compare"]').should('not.exist');
      cy.focused().should(beInView);
    });
  });
}

it('Remove keeps focus in sight, and a double click removes one model', PHONE, () => {
  open(FOUR);
  // Cypress's own double click leaves the page no time to move between the two.
  cy.get('[aria-label="Remove ICOLS"]').then(([button]) => {
    button.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = button.getBoundingClientRect();
    cy.wrap(button).click({ scrollBehavior: false });
    columns().should('have.length', 3);
    cy.window().then((page) => {
      const moved = page.document.elementFromPoint(x + width / 2, y + height / 2)!;
      moved.dispatchEvent(
        new page.MouseEvent('click', { detail: 2, bubbles: true, cancelable: true }),
      );
    });
  });
  cy.location('search').should('equal', '?models=ICOLS-65,ICT12M-8SW2FN2ST,ICR2S%2BF');
  cy.get('h1').should('have.text', 'Compare models');
  for (const left of [2, 1, 0]) {
    cy.get('tbody button').last().focus();
    pressKey('Enter');
    cy.get('thead th').should('have.length', left);
    cy.focused().should(beInView);
  }
});

it('names a model that is gone', () => {
  open('/catalogue/compare?models=ICR4S,OLD-1');
  cy.contains('no longer has it: OLD-1.').should('be.visible');
});

it('gives a new page the selection that was shown last', { scrollBehavior: 'center' }, () => {
  const chosen = ['ICR4S', 'ICRPS', 'IC2S'];
  const compare = () => cy.contains('[aria-label="Models to compare"] a', 'Compare').click();
  open('/catalogue');
  for (const code of ['ICR4S', 'ICR2S', 'ICRPS']) cy.get(`[value=${code}]`).check();
  compare();
  cy.get('[aria-label="Remove ICR2S"]').click();
  cy.get('select').select('IC2S', { force: true });
  press('Add');
  cy.go('back');
  expectTicks(['ICR4S', 'ICR2S', 'ICRPS']);
  cy.go('forward');
  columns().should(haveTexts(chosen));

  cy.get('thead a').first().click();
  cy.contains('[aria-label=Breadcrumb] a', 'Retrofits').click();
  expectTicks(chosen);
  cy.contains('footer a', 'Sensors').click();
  cy.reload();
  expectTicks(chosen);

  open('/catalogue?compare=ICIR');
  expectTicks(['ICIR']);
});

describe('each history entry keeps its own selection', { scrollBehavior: 'center' }, () => {
  const openModel = () => cy.get('main a[href="/product/ICR4S/info"]').click();
  function compareRelated() {
    openModel();
    cy.contains('a', 'Compare side by side').click();
    columns().should('have.length', 4);
  }

  it('through another comparison, Back, a reload and Forward', () => {
    const first = ['ICIR', 'ICPIR', 'ICR4S'];
    open(`/catalogue/compare?models=${first}`);
    compareRelated();
    cy.go(-2);
    columns().should(haveTexts(first));
    cy.reload();
    columns().should(haveTexts(first));
    cy.go(2);
    columns().should('have.length', 4).and('not.contain', 'ICPIR');
  });

  it('in a list with no ticks, and in one that took its ticks from the page before', () => {
    open('/catalogue');
    compareRelated();
    cy.go(-2);
    expectTicks([]);

    cy.get('[value=ICIR]').check();
    openModel();
    cy.contains('[aria-label=Breadcrumb] a', 'Products').click();
    expectTicks(['ICIR']);
    compareRelated();
    cy.go(-2);
    expectTicks(['ICIR']);
  });
});
