// Fetches the game's bundles. They come as scripts, which unlike fetch() load in a sandboxed frame
// with no special headers, and from a file.

const ATTEMPTS = 3;
const AT_ONCE = 3; // were all pieces asked for together, the bar would stand still until the end

/** @type {Map<string, string>} */
const received = new Map();

/** @type {(name: string, base64: string) => void} each piece is a script that calls it */
globalThis.receivePiece = (name, base64) => void received.set(name, base64);

/** @param {string} base64 */
export function decode(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {string} src of a script, which has run or has failed to load by the end */
export async function runScript(src) {
  const script = Object.assign(document.createElement("script"), { src });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
}

/**
 * @param {string} name
 * @returns {Promise<Bytes>}
 */
async function loadPiece(name) {
  for (let attempt = 0; attempt < ATTEMPTS && !received.has(name); attempt++) {
    if (attempt > 0) await new Promise((resolve) => setTimeout(resolve, 500 * attempt));
    await runScript(name);
  }
  const base64 = received.get(name);
  if (base64 === undefined) throw new Error(`${name} could not be loaded. Check the connection.`);
  received.delete(name);
  return decode(base64);
}

/**
 * @param {ReadableStream<Bytes>} stream
 * @param {number} size
 */
async function collect(stream, size) {
  const [bytes, reader] = [new Uint8Array(size), stream.getReader()];
  for (let offset = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return bytes;
    bytes.set(value, offset);
    offset += value.length;
  }
}

/**
 * @param {Bundle[]} bundles
 * @param {(share: number) => void} [report] told how much of them has arrived
 * @returns {Promise<Map<string, Bytes>>} their files, by name
 */
export async function download(bundles, report) {
  const count = bundles.flatMap((bundle) => bundle.pieces).length;
  const files = new Map();
  let arrived = 0;

  /** @param {Bundle} bundle */
  async function unpack(bundle) {
    /** @type {Promise<Bytes>[]} */
    const pieces = [];
    for (const name of bundle.pieces) {
      const piece = pieces.at(-AT_ONCE)?.then(() => loadPiece(name)) ?? loadPiece(name);
      pieces.push(piece.finally(() => report?.(++arrived / count)));
    }
    // Each piece is inflated while the next is on its way.
    let stream = new ReadableStream({
      async start(controller) {
        Promise.all(pieces).catch((error) => controller.error(error));
        for (const piece of pieces) controller.enqueue(await piece);
        controller.close();
      },
    });
    if (bundle.deflated) stream = stream.pipeThrough(new DecompressionStream("deflate-raw"));
    const joined = await collect(
      stream,
      bundle.files.reduce((sum, [, size]) => sum + size, 0),
    );
    let offset = 0;
    for (const [name, size] of bundle.files) {
      files.set(name, joined.subarray(offset, offset + size));
      offset += size;
    }
  }
  report?.(0);
  await Promise.all(bundles.map(unpack));
  return files;
}
