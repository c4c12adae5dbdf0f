// A link screen wants a Firebase client from its host. This host makes no calls.
export {};
