import { labelToName, legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { BufferedResponse } from '@netweir/scheduler';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';
import { ForeignContent } from './foreign-content.js';
import { describeType, isEncodingLabel, type MediaType } from './media-type.js';
import { TagScanner } from './tag-scanner.js';

const BOM_BYTES = 3;
/** The start of a page, in which the HTML standard takes anything that looks like a `<meta>` for one. */
const PRESCAN_BYTES = 1024;
/** How far into a page a real `<meta>` element may stand. */
const META_WINDOW_BYTES = 65_536;

export interface DecodedText {
  readonly text: string;
  readonly encoding: string;
}

/** Text as a browser shows it: by the BOM, else the header, else what the format itself declares, else the default. */
export function decodeText(
  { body: bytes, headers }: BufferedResponse,
  defaultEncoding = 'utf-8',
): DecodedText {
  const { format, charset } = describeType(headers);
  if (format === 'css') defaultEncoding = encodingOfCharsetRule(bytes) ?? defaultEncoding;
  const maxBytes =
    charset !== undefined && isEncodingLabel(charset) ? BOM_BYTES : sniffedBytes(bytes, format);
  const sniffer = new Sniffer({ transportLayerEncodingLabel: charset, defaultEncoding, maxBytes });
  sniffer.write(bytes);
  const mayHaveMeta = (format === 'html' || format === 'unknown') && sniffer.resultType > ResultType.META_TAG;
  const encoding = (mayHaveMeta ? encodingOfMetaElement(bytes) : undefined) ?? sniffer.encoding;
  // Unlike TextDecoder, this also knows the standard's `replacement` encoding, which any page may name.
  return { text: legacyHookDecode(bytes, encoding), encoding };
}

function sniffedBytes(bytes: Uint8Array, format: MediaType['format']): number {
  if (format === 'css' || format === 'other') return BOM_BYTES;
  // An XML declaration ends at the first `>`.
  if (format === 'xml') return BOM_BYTES + Math.max(0, bytes.subarray(0, PRESCAN_BYTES).indexOf(0x3e));
  return PRESCAN_BYTES;
}

/** What the `@charset` at the very start of a style sheet says. One that can be read as ASCII is not in UTF-16. */
function encodingOfCharsetRule(bytes: Uint8Array): string | undefined {
  const label = /^@charset "([^"]*)";/.exec(startOf(bytes, PRESCAN_BYTES))?.[1];
  return labelToName(label ?? '')?.replace(/^UTF-16.E$/, 'UTF-8');
}

function startOf(bytes: Uint8Array, maxBytes: number): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, maxBytes)).toString('latin1');
}

/** What the first `<meta>` element with a known encoding says. Text in a script or a `<textarea>` is no element. */
function encodingOfMetaElement(bytes: Uint8Array): string | undefined {
  const html = startOf(bytes, META_WINDOW_BYTES);
  if (!/charset/i.test(html)) return undefined;
  const tag = new TagScanner(html);
  const foreign = new ForeignContent();
  while (tag.next(foreign.language !== 'html')) {
    if (tag.isEndTag) foreign.end(tag);
    else if (foreign.start(tag) !== 'html') continue;
    else if (tag.name !== 'meta') tag.skipRawText();
    else {
      const encoding = encodingOf(tag);
      if (encoding !== undefined) return encoding;
    }
  }
  return undefined;
}

/** The sniffer knows how a `<meta>` names an encoding, so it is shown this one by itself. */
function encodingOf(meta: TagScanner): string | undefined {
  const attributes = ['charset', 'http-equiv', 'content'].flatMap((name) => {
    const value = meta.attribute(name);
    return value === undefined ? [] : `${name}="${value.replaceAll('"', "'")}"`;
  });
  const sniffer = new Sniffer();
  sniffer.write(Buffer.from(`<meta ${attributes.join(' ')}>`));
  return sniffer.resultType === ResultType.META_TAG ? sniffer.encoding : undefined;
}
