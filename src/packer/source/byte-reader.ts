/** Reads a stream of chunks piece by piece. It holds one chunk and the piece being asked for, no more. */
export class ByteReader {
  private buffer: Buffer = Buffer.alloc(0);
  /** Why the chunks stopped early. It is thrown once the bytes before it are used up, so at the right row. */
  failure?: Error;

  constructor(private readonly chunks: AsyncIterator<Uint8Array>) {}

  /** The next `count` bytes, or fewer at the end, which stay unread. */
  async peek(count: number): Promise<Buffer> {
    while (this.buffer.length < count && (await this.refill()));
    return this.buffer.subarray(0, count);
  }

  /** The next `count` bytes, or fewer at the end. */
  async take(count: number): Promise<Buffer> {
    const bytes = await this.peek(count);
    if (bytes.length < count && this.failure) throw this.failure;
    this.buffer = this.buffer.subarray(bytes.length);
    return bytes;
  }

  /** The bytes up to and including `delimiter`. They lack it when the end or `limit` comes first. */
  async takeThrough(delimiter: number, limit: number): Promise<Buffer> {
    let found = this.buffer.indexOf(delimiter);
    while (found < 0 && this.buffer.length < limit) {
      const searched = this.buffer.length;
      if (!(await this.refill())) break;
      found = this.buffer.indexOf(delimiter, searched);
    }
    return this.take(found < 0 ? limit : Math.min(found + 1, limit));
  }

  /** Everything not yet read. */
  async *rest(): AsyncGenerator<Buffer> {
    while (this.buffer.length > 0 || (await this.refill())) yield await this.take(this.buffer.length);
    if (this.failure) throw this.failure;
  }

  private async refill(): Promise<boolean> {
    try {
      const next = await this.chunks.next();
      if (!next.done) this.buffer = Buffer.concat([this.buffer, next.value]);
      return !next.done;
    } catch (error) {
      this.failure = error as Error;
      return false;
    }
  }
}
