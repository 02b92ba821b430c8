import { isZipFile, Uint8ArrayReader } from "@zip.js/zip.js/lib/zip-core-native.js";

/** Only the first two are opened. The rest are the problems that such a file is refused with. */
export type Packing = "zip" | "gzip" | "split-zip" | "tar" | "xz" | "bzip2" | "extract-first";

const SIGNATURES: readonly (readonly [Packing, signature: string, offset?: number])[] = [
  ["zip", "PK\x03\x04"],
  // A zip with nothing in it, and the first part of a split one.
  ["zip", "PK\x05\x06"],
  ["zip", "PK\x07\x08"],
  ["gzip", "\x1f\x8b"],
  ["xz", "\xfd7zXZ\0"],
  ["bzip2", "1AY&SY", 4],
  ["tar", "ustar\0", 257],
  ["tar", "ustar  \0", 257],
  // RAR, 7z and Zstandard.
  ["extract-first", "Rar!\x1a"],
  ["extract-first", "7z\xbc\xaf"],
  ["extract-first", "\x28\xb5\x2f\xfd"],
];

/** The middle parts of a split zip have no signature: `june.z02`, `june.zip.002`. */
const PART_OF_A_ZIP = /\.(z\d\d|zip\.\d{3})$/i;

/** By a file's bytes wherever they tell, since names lie; undefined if it is not packed. */
export async function packingOf(name: string, bytes: Uint8Array): Promise<Packing | undefined> {
  if (PART_OF_A_ZIP.test(name)) return "split-zip";
  const [packing] =
    SIGNATURES.find(
      ([, signature, offset = 0]) =>
        String.fromCharCode(...bytes.subarray(offset, offset + signature.length)) === signature,
    ) ?? [];
  // The last part of a split zip, or a zip whose start is damaged, is known by its end.
  if (!packing && /\.zip$/i.test(name) && (await isZipFile(new Uint8ArrayReader(bytes)))) return "zip";
  return packing;
}
