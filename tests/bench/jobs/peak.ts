/** Preloaded into a measured process, to report its peak resident memory. */
addEventListener("unload", () => console.error(`peak kB: ${process.resourceUsage().maxRSS}`));
