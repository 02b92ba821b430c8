import { PLACES } from "../../input/address.ts";

/** A sitemap needs absolute addresses, so there is none without the site's own. */
export function forCrawlers(site: string | undefined): Record<string, string> {
  const robots = "User-agent: *\nAllow: /\n";
  if (!site) return { "robots.txt": robots };
  const urls = [...PLACES]
    .filter(([, { indexed }]) => indexed)
    .map(([path]) => `<url><loc>${site.replaceAll("&", "&amp;")}${path}</loc></url>\n`);
  const sitemap = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join("")}</urlset>\n`;
  return { "robots.txt": `${robots}Sitemap: ${site}sitemap.xml\n`, "sitemap.xml": sitemap };
}
