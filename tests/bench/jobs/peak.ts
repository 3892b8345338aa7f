/** Preloaded into a measured process, to report its peak resident memory. */
addEventListener("unload", () => console.error(`peak kB: ${process.resourceUsage().maxRSS}`));

// A server is stopped by its id, and the bench knows only the shell's.
if (/serve|hono/.test(Deno.mainModule)) console.log(`pid: ${Deno.pid}`);
