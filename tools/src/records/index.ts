// For the backend's tests, in which support plays its part.
export { customerData, eraseCustomer } from './customer';
export { ImportRun } from './import-run';
export { openRecords } from './records';
export { revokeChosen } from './support';
