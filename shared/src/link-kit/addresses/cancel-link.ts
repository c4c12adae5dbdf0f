import { leaveFor } from './leave';
import { addressWithError, type Recipient } from './return-address';

export function cancelLink(recipient: Recipient): void {
  leaveFor(addressWithError(recipient, 'access_denied'));
}
