import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** The Encoding Standard's "decode", which honours a byte-order mark. */
export const decodeText: (bytes: Uint8Array) => string = legacyHookDecode;
