import { createHash } from "node:crypto";
import type { Plugin } from "vite";

const FIXED = "default-src 'none'; connect-src 'none'; base-uri 'none'; form-action 'none'";

function hashesOf(html: string, tag: "script" | "style"): string {
  const blocks = html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "gs"));
  return Array.from(blocks, ([, body = ""]) => body)
    .filter(Boolean)
    .map((body) => `'sha256-${createHash("sha256").update(body).digest("base64")}'`)
    .join(" ");
}

/** Writes the Content-Security-Policy into the page: its own files for the site, hashes for the single file. */
export function securityPolicy(singleFile: boolean): Plugin {
  return {
    name: "cotejo:security-policy",
    enforce: "post",
    // After the single-file plugin has inlined what is to be hashed.
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") return this.error("The build has no index.html");
        const html = String(page.source);
        // Workers are inlined, so they start from blobs, which inherit this policy. Only the service worker is a file.
        const sources = singleFile
          ? `script-src ${hashesOf(html, "script")} 'wasm-unsafe-eval'; style-src ${hashesOf(html, "style")}; img-src data:; worker-src blob:`
          : `script-src 'self' ${hashesOf(html, "script")} 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; worker-src 'self' blob:; manifest-src 'self'`;
        const meta = `<meta http-equiv="Content-Security-Policy" content="${FIXED}; ${sources}" />`;
        page.source = html.replace(/<meta charset[^>]*>/, `$&\n    ${meta}`);
      },
    },
  };
}
