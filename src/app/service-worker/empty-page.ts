/**
 * One empty page, which stands for all the prerendered ones once the site is installed: they would add 0.7 MB gzipped.
 * It is not named `.html`, so that no host redirects it and no search engine lists it.
 */
export const SHELL_FILE = "shell.txt";

/** Stands in the shell for the way up to the site's root, which differs from page to page. */
export const ROOT_MARK = "%ROOT%";
