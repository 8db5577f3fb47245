import { corrupt, cutOff, PackError } from './pack-error.js';

export interface Download {
  url: URL;
  /** The file's name, for messages. */
  file: string;
  /** The download is refused as soon as it grows past this. */
  limit: number;
  cache?: RequestCache;
  signal?: AbortSignal;
  onBytes?: (received: number, gzipped: boolean) => void;
}

export const isGzip = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b;

export async function download(request: Download): Promise<Uint8Array<ArrayBuffer>> {
  const fs = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  const bytes =
    fs && request.url.protocol === 'file:' ? await readFile(fs, request) : await fetchFile(request);
  if (/^\s*<(!doctype|html)/i.test(new TextDecoder().decode(bytes.subarray(0, 64)))) {
    throw missing(request, 'the server sent a web page in its place');
  }
  return bytes;
}

function missing({ url, file }: Download, why: string) {
  const place = url.protocol === 'file:' ? decodeURIComponent(url.pathname) : url.origin + url.pathname;
  return new PackError('missing', `The word pack is missing ${file}: ${why} (${place}).`);
}

async function readFile(fs: typeof import('node:fs/promises'), request: Download) {
  try {
    if ((await fs.stat(request.url)).size <= request.limit) {
      return await fs.readFile(request.url, { signal: request.signal });
    }
  } catch (error) {
    request.signal?.throwIfAborted();
    const { code = 'unknown error' } = error as { code?: string };
    throw missing(
      request,
      /ENOENT|ENOTDIR/.test(code) ? 'there is no such file' : `it cannot be read: ${code}`,
    );
  }
  throw tooLong(request);
}

const tooLong = ({ file }: Download) => corrupt(file, 'is longer than it should be');

async function fetchFile(request: Download) {
  const { url, file, limit, cache, signal, onBytes } = request;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let received = 0;
  try {
    const response = await fetch(url, { cache, signal });
    if (response.status === 404) throw missing(request, 'the server answered 404, not found');
    if (!response.ok || !response.body) {
      throw new PackError('network', `The server answered ${response.status} for the word pack’s ${file}.`);
    }
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      received += part.value.length;
      if (received > limit) {
        await reader.cancel();
        throw tooLong(request);
      }
      onBytes?.(received, isGzip(chunks[0]));
    }
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof PackError) throw cause;
    if (received > 0) throw cutOff(file, received);
    const why = 'the network is down, or the server does not allow this page to read it';
    throw new PackError('network', `The word pack’s ${file} could not be downloaded: ${why}.`, { cause });
  }
  const bytes = new Uint8Array(received);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
