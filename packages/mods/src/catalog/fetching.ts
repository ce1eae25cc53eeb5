/** A fetch that hears nothing for this long is given up, in milliseconds. */
const PATIENCE = 30_000;

/** Why a file did not arrive. */
export class FetchFailure extends Error {
  constructor(
    readonly problem: 'unreachable' | 'silent' | 'large',
    detail = '',
  ) {
    super(detail);
  }
}

interface Limits {
  /** In bytes. */
  most: number;
  /** Calls it off. The promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
  /** Is told how many more bytes have come. */
  progress?: (bytes: number) => void;
}

/** A stranger's file. It sends no cookies, and stops as soon as too much has come. */
export async function fetchFile(url: string, { most, signal, progress }: Limits): Promise<Uint8Array> {
  const stop = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(new FetchFailure('silent')), PATIENCE);
  };
  const either = AbortSignal.any(signal ? [signal, stop.signal] : [stop.signal]);
  try {
    wait();
    const response = await fetch(url, { signal: either, cache: 'no-cache', credentials: 'omit' });
    if (!response.ok || !response.body) throw new FetchFailure('unreachable', `${url}: ${response.status}`);
    const [reader, chunks] = [response.body.getReader(), [] as Uint8Array<ArrayBuffer>[]];
    for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
      if ((size += part.value.length) > most) throw new FetchFailure('large');
      chunks.push(part.value);
      progress?.(part.value.length);
      wait();
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    if (either.aborted) throw either.reason;
    throw error instanceof FetchFailure ? error : new FetchFailure('unreachable', `${url}: ${String(error)}`);
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
