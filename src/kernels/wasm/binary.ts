import type { Backend } from '../types.js';

export type WasmBackend = Exclude<Backend, 'js'>;

export function decodeBinary(hex: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(hex.length / 2).map((_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16));
}
