/** Goes to the assistant in place of this page, so that Back cannot send an answer twice. */
export function leaveFor(address: string): void {
  window.location.replace(address);
}
