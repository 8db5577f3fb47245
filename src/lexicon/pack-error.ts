export type PackErrorCode = 'missing' | 'network' | 'truncated' | 'corrupt' | 'version';

/** Why a pack did not load. The message names the file and the cause. */
export class PackError extends Error {
  override readonly name = 'PackError';

  constructor(
    readonly code: PackErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export const corrupt = (file: string, why: string, cause?: unknown) =>
  new PackError('corrupt', `The word pack is corrupt: ${file} ${why}.`, { cause });

export const cutOff = (file: string, received: number, expected?: number) =>
  new PackError(
    'truncated',
    `The word pack is cut off: ${file} ends after ${received}${expected ? ` of ${expected}` : ''} bytes.`,
  );
