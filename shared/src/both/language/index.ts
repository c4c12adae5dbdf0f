// A part's texts in one language. It runs in Node and in a browser.
export { wordsOf, type KeyOf, type Language, type Words } from './language';
