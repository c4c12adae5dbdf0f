const KEYS = {
  Tab: { key: 'Tab', windowsVirtualKeyCode: 9 },
  Enter: { key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
  Space: { key: ' ', text: ' ', windowsVirtualKeyCode: 32 },
};

/** A real key, sent to whatever has focus. `cy.type` only simulates, and `cy.press` has only Tab. */
export function pressKey(code: keyof typeof KEYS): void {
  for (const type of ['keyDown', 'keyUp']) {
    cy.then(() =>
      Cypress.automation('remote:debugger:protocol', {
        command: 'Input.dispatchKeyEvent',
        params: { type, code, ...KEYS[code] },
      }),
    );
  }
}
