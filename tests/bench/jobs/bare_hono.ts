/** The least that a Hono route can do, to compare the server with. */
import { Hono } from "hono";

const app = new Hono().get("/p/:token", (c) => c.text("Hello"));
Deno.addSignalListener("SIGINT", () => Deno.exit());
Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) => console.log(`Umpire page: http://127.0.0.1:${port}/`),
}, app.fetch);
