import { roundUp } from '../kernels.js';
import type { Shape } from '../types.js';

const PAGE = 65_536;
const CACHE_LINE = 64;
/** assembly/layout.ts cuts rows into chunks of this many bytes. */
export const CHUNK = 16;
/** Kernels take rows and scores in blocks of up to this many, and may run on into the padding. */
const BLOCK = 64;
/** The most scratch space that a kernel needs, in stored rows: 16 queries and 4 rows, widened to float32. */
const SCRATCH_ROWS = 40;

export interface Sizes {
  componentBytes: number;
  scoreBytes: number;
  batchSize: number;
}

export type KernelMemory = ReturnType<typeof allocate>;

/** Lays out all that an index will ever need, in a memory that cannot grow. Views of it stay valid. */
export function allocate(
  { rows, dimensions, ranked }: Shape,
  { componentBytes, scoreBytes, batchSize }: Sizes,
) {
  let end = 0;
  const reserve = (bytes: number) => {
    const start = end;
    end += roundUp(bytes, CACHE_LINE);
    return start;
  };
  const paddedRowBytes = roundUp(dimensions * componentBytes, CHUNK);
  const paddedRows = roundUp(rows + 1, BLOCK);
  const listLength = roundUp(ranked + 1, BLOCK);
  const scratchBytes = PAGE + SCRATCH_ROWS * paddedRowBytes;
  const slotBytes = listLength * scoreBytes;
  const addresses = {
    scratch: reserve(scratchBytes),
    list: reserve(listLength * 4),
    spare: reserve(listLength * 4),
    slots: reserve(slotBytes * batchSize),
    rowData: reserve(paddedRows * scoreBytes),
    vectors: reserve(paddedRows * paddedRowBytes),
  };
  const pages = Math.ceil(end / PAGE);
  try {
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    return { memory, ...addresses, paddedRowBytes, listLength, scratchBytes, slotBytes };
  } catch (cause) {
    throw new RangeError(`There is not enough memory for ${rows} rows (${Math.ceil(end / 1e6)} MB).`, {
      cause,
    });
  }
}
