// What every store must do, for the tests of a store in another package.
export { idsOf, storeSuite } from './store-suite';
