// For an assistant's `part.ts`, which runs in Node.
export { linkPart } from './link-part';
export { STARTER_MESSAGES } from './starter-messages';
