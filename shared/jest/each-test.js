/* global afterEach */
// Each test is a new tab.
afterEach(() => globalThis.sessionStorage?.clear());
