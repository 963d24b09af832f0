// Joins PNGs into an animated one (https://www.w3.org/TR/png-3/), which takes no image library.

import { crc32, deflateSync, inflateSync } from "node:zlib";

const SIGNATURE_BYTES = 8;

function chunk(type, ...parts) {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([words(body.length - type.length), body, words(crc32(body))]);
}

function words(...values) {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [i, value] of values.entries()) bytes.writeUInt32BE(value, 4 * i);
  return bytes;
}

function contentOf(png, type) {
  const parts = [];
  for (let at = SIGNATURE_BYTES; at < png.length; at += png.readUInt32BE(at) + 12) {
    if (png.toString("latin1", at + 4, at + 8) === type)
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return Buffer.concat(parts);
}

/**
 * @param {Buffer[]} frames of one size and format; each is laid over the last, so it can be clear where it is the same
 * @param {number} rate frames a second
 */
export function animate(frames, rate) {
  const header = contentOf(frames[0], "IHDR");
  const size = header.subarray(0, 8);
  let sequence = 0;
  const chunks = frames.flatMap((frame, i) => {
    // Browsers compress for speed.
    const pixels = deflateSync(inflateSync(contentOf(frame, "IDAT")), { level: 9 });
    const [delay, keep, over] = [[0, 1, 0, rate], 0, i === 0 ? 0 : 1];
    return [
      chunk("fcTL", words(sequence++), size, words(0, 0), Buffer.from([...delay, keep, over])),
      i === 0 ? chunk("IDAT", pixels) : chunk("fdAT", words(sequence++), pixels),
    ];
  });
  return Buffer.concat([
    frames[0].subarray(0, SIGNATURE_BYTES),
    chunk("IHDR", header),
    chunk("acTL", words(frames.length, 0)),
    ...chunks,
    chunk("IEND"),
  ]);
}
