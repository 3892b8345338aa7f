import { createHash } from "node:crypto";
import { POLICY, siteFiles } from "./files.ts";

const TYPES: Record<string, string> = {
  html: "text/html",
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
  svg: "image/svg+xml",
};

/** Hands out the page's files. A request's path is only ever a key, never a path on disk. */
export function createHandler(): (request: Request) => Response {
  let files = siteFiles();
  return (request) => {
    const headers = new Headers({
      "Content-Security-Policy": `${POLICY}; frame-ancestors 'none'`,
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "no-referrer",
      "Cache-Control": "no-cache",
    });
    if (request.method !== "GET" && request.method !== "HEAD") {
      headers.set("Allow", "GET, HEAD");
      return new Response("This server only hands out files.\n", { status: 405, headers });
    }
    const path = new URL(request.url).pathname.slice(1) || "index.html";
    // A reload shows the source as it is now.
    if (path === "index.html") files = siteFiles();
    const text = files.get(path);
    if (text === undefined) {
      return new Response("Nothing is here. The workbench is at /.\n", { status: 404, headers });
    }
    const tag = `"${createHash("sha1").update(text).digest("hex")}"`;
    headers.set("ETag", tag);
    if (request.headers.get("If-None-Match")?.includes(tag)) {
      return new Response(null, { status: 304, headers });
    }
    headers.set("Content-Type", `${TYPES[path.split(".").at(-1)!]}; charset=utf-8`);
    return new Response(text, { headers });
  };
}
