// For the Jest tests of an assistant's remote, in jsdom.
export { alertText, button, field, fill, heading, logIn, press, tick, wait } from './customer';
export { open, REDIRECT, REQUEST_QUERY, type LinkRemote } from './screen-driver';
export { SIGNED_IN } from './signed-in';
