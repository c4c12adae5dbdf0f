// For the Jest tests of an assistant's remote, in jsdom.
export * from '../../../testing';
export { REDIRECT, REQUEST_QUERY } from '../../../testing/screen-driver';
export { logIn, SIGNED_IN } from './signed-in';
