/** For rules that the functions meet as shipped, so that something else must be answering. */
export const RESTORE_FUNCTIONS =
  'Run "porchlight deploy functions", and let /api and /oauth reach them unchanged.';
