import { labelToName, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { getEncoding } from 'encoding-sniffer/sniffer';
import type { MediaType } from './media-type.js';

/** How far into a page its `<meta>` may stand. Browsers honour one that is later than the standard's 1,024 bytes. */
const META_WINDOW_BYTES = 65_536;
const BOM_BYTES = 3;

export interface DecodedText {
  readonly text: string;
  readonly encoding: string;
}

export function isEncodingLabel(label: string): boolean {
  return labelToName(label) !== null;
}

/** Text as a browser shows it: by the BOM, else the header, else what the format itself declares, else the default. */
export function decodeText(
  bytes: Uint8Array,
  { format, charset }: MediaType,
  defaultEncoding: string,
): DecodedText {
  let maxBytes = BOM_BYTES;
  if (charset === undefined || !isEncodingLabel(charset)) {
    if (format === 'html' || format === 'unknown') maxBytes = META_WINDOW_BYTES;
    // An XML declaration ends at the first `>`.
    else if (format === 'xml') maxBytes += bytes.subarray(0, 1024).indexOf(0x3e);
  }
  const encoding = getEncoding(bytes, {
    transportLayerEncodingLabel: charset,
    defaultEncoding,
    maxBytes: Math.max(maxBytes, BOM_BYTES),
  });
  // Unlike TextDecoder, this also knows the standard's `replacement` encoding, which any page may name.
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
