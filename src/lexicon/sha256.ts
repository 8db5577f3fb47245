// Only pages on plain http, which have no crypto.subtle, download this.
export { sha256 } from '@noble/hashes/sha2.js';
