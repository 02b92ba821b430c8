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

/** `html` with a Content-Security-Policy that allows its own inline blocks and, unless it is a single file, the site's files. */
export function withPolicy(html: string, singleFile: boolean): string {
  const [scripts, styles] = [hashesOf(html, "script"), hashesOf(html, "style")];
  // Workers are inlined, so they start from blobs, which inherit this policy. Only the service worker is a file.
  const sources = singleFile
    ? `script-src ${scripts} 'wasm-unsafe-eval'; style-src ${styles}; img-src data:; worker-src blob:`
    : `script-src 'self' ${scripts} 'wasm-unsafe-eval'; style-src 'self' ${styles}; img-src 'self' data:; worker-src 'self' blob:; manifest-src 'self'`;
  const meta = `<meta http-equiv="Content-Security-Policy" content="${FIXED}; ${sources}" />`;
  return html.replace(/<meta charset[^>]*>/, `$&\n    ${meta}`);
}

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
        page.source = withPolicy(String(page.source), singleFile);
      },
    },
  };
}
