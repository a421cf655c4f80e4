// A link holds a document after its `#`, which a browser never sends to the site: the name, a line
// end and the text, in gzip and then base64url. The checksum of gzip shows any damage.

const PREFIX = "#game=";
const MOST_UNPACKED_BYTES = 1 << 20;
const TOO_LARGE = "A link holds up to 1 MiB of text, and this is more. Send it as a file instead.";
const DAMAGED =
  "This link is damaged, perhaps cut short when it was copied. Ask for it again, or for the file.";

interface Shared {
  name: string;
  text: string;
}

export function isLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

export async function writeLink({ name, text }: Shared): Promise<string> {
  const plain = new Blob([name, "\n", text]);
  if (plain.size > MOST_UNPACKED_BYTES) {
    throw new Error(TOO_LARGE);
  }
  const packed = new Response(plain.stream().pipeThrough(new CompressionStream("gzip")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64: string = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code: string = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(PREFIX + code, location.href).href;
}

/** Stops a stream as soon as it passes the limit, since a short link can unpack to a great deal. */
function bounded(): TransformStream<Uint8Array<ArrayBuffer>, BufferSource> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_UNPACKED_BYTES) {
        throw new RangeError(TOO_LARGE);
      }
      controller.enqueue(chunk);
    },
  });
}

async function unpack(code: string): Promise<string> {
  const binary: string = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(bounded())
    .pipeThrough(new TextDecoderStream("utf-8", { fatal: true }))
    .getReader();
  let plain = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    plain += part.value;
  }
  return plain;
}

export async function readLink(fragment: string): Promise<Shared> {
  const plain: string = await unpack(fragment.slice(PREFIX.length)).catch((error: unknown) => {
    throw error instanceof RangeError ? error : new Error(DAMAGED);
  });
  const nameEnd: number = plain.indexOf("\n");
  if (nameEnd < 0) {
    throw new Error(DAMAGED);
  }
  return { name: plain.slice(0, nameEnd), text: plain.slice(nameEnd + 1) };
}
