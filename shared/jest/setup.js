const { TextDecoder, TextEncoder } = require('node:util');

// The router needs these, and jsdom has neither.
globalThis.TextEncoder ??= TextEncoder;
globalThis.TextDecoder ??= TextDecoder;
process.env.METADATA_SERVER_DETECTION = 'none';
