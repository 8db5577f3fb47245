import { total32 } from '../lanes';
import { GROUP, ranked, rowAddress, vectors } from '../layout';

/** Reads the bytes that a scan reads and does next to nothing with them: the floor for a scan's time. */
export function read(): i32 {
  let a = i32x4.splat(0),
    b = a,
    c = a,
    d = a;
  const end = rowAddress(((ranked + GROUP - 1) / GROUP) * GROUP);
  for (let at = vectors; at < end; at += 128) {
    a = v128.xor(a, v128.xor(v128.load(at, 0), v128.load(at, 16)));
    b = v128.xor(b, v128.xor(v128.load(at, 32), v128.load(at, 48)));
    c = v128.xor(c, v128.xor(v128.load(at, 64), v128.load(at, 80)));
    d = v128.xor(d, v128.xor(v128.load(at, 96), v128.load(at, 112)));
  }
  return total32(v128.xor(v128.xor(a, b), v128.xor(c, d)));
}
