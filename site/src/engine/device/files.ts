// The engine's files: from the device if they are kept there, or else from the site.

import { engineCacheName } from "./cache-name.ts";

interface EngineFile {
  readonly path: string;
  readonly size: number;
}

// The bundler fills this in. Each path holds a hash, so a page meets only the files that it was built with.
declare const DAM_ENGINE: {
  readonly worker: string;
  /** The code, and then the data. */
  readonly files: readonly EngineFile[];
};

export const workerPath = (): string => DAM_ENGINE.worker;

export const totalSize = (): number => DAM_ENGINE.files.reduce((sum, { size }) => sum + size, 0);

/** Plain HTTP has no caches, and a browser may forbid them. The engine then lasts for the visit. */
async function withCaches<Result>(use: (name: string) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use(engineCacheName());
  } catch {
    return undefined;
  }
}

const findKept = ({ path }: Pick<EngineFile, "path">) =>
  withCaches((cacheName) => caches.match(path, { cacheName, ignoreVary: true }));

export const startKeeping = (): Promise<unknown> => withCaches((name) => caches.open(name));

export const stopKeeping = (): Promise<unknown> => withCaches((name) => caches.delete(name));

export const areKept = async (): Promise<boolean> => (await Promise.all(DAM_ENGINE.files.map(findKept))).every(Boolean);

/** Has the service worker store the scripts that use the engine. Returns whether they are stored. */
export async function keepScripts(): Promise<boolean> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const newest = registration?.installing ?? registration?.waiting ?? registration?.active;
  if (!newest) return false;
  const { port1, port2 } = new MessageChannel();
  await new Promise((answered) => {
    port1.onmessage = answered;
    newest.postMessage("keep", [port2]);
  });
  // The worker's script is the last on its list.
  return !!(await findKept({ path: workerPath() }));
}

/** Each file is kept as soon as it is whole, so a reload goes on with the rest. `tell` hears the bytes so far. */
export async function fetchFiles(tell: (bytes: number) => void): Promise<Blob[]> {
  const blobs: Blob[] = [];
  for (const file of DAM_ENGINE.files) {
    const before = blobs.reduce((sum, { size }) => sum + size, 0);
    const kept = await findKept(file);
    blobs.push(await (kept?.blob() ?? download(file, (bytes) => tell(before + bytes))));
  }
  return blobs;
}

async function download({ path, size }: EngineFile, tell: (bytes: number) => void): Promise<Blob> {
  let bytes = 0;
  tell(bytes);
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      tell(Math.min(bytes, size));
      stream.enqueue(chunk);
    },
  });
  const blob = await new Response((await fetch(path)).body?.pipeThrough(counter)).blob();
  // An error page, or a hotel's log-in page, must not be kept.
  if (blob.size !== size) throw new Error(`${path} has ${blob.size} bytes, not ${size}`);
  await withCaches(async (name) => (await caches.has(name)) && (await caches.open(name)).put(path, new Response(blob)));
  return blob;
}
