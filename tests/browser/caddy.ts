/** The hosting manual's own Caddyfiles in a real Caddy. */
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { ROOT } from "../support/system.ts";
import { freePort, startProgram } from "./programs.ts";

export function caddyfiles() {
  const manual = Deno.readTextFileSync(join(ROOT, "docs/hosting.md"));
  return Array.from(manual.matchAll(/^```caddyfile\n([^]*?)^```/gm), ([, text]) => text!);
}

/** Changes only the addresses, and adds what keeps Caddy on loopback and inside `folder`. */
export function startCaddy(caddyfile: string, port: number, upstream: string, folder: string) {
  const confinement = [
    "admin off",
    "local_certs",
    "skip_install_trust",
    "default_bind 127.0.0.1",
    "auto_https disable_redirects",
    `https_port ${port}`,
    `http_port ${freePort()}`,
  ];
  const addresses = caddyfile.match(/[\w-]+(\.[\w-]+)+(:\d+)?(?= \{$)|(?<=reverse_proxy ).*/gm);
  assertEquals(addresses, ["game.example.org", "127.0.0.1:8000"]);
  assert(caddyfile.startsWith("{\n"));
  const path = join(folder, "Caddyfile");
  Deno.writeTextFileSync(
    path,
    caddyfile.replace("{\n", `{\n${confinement.map((line) => `\t${line}\n`).join("")}`)
      .replace("127.0.0.1:8000", upstream)
      .replace("game.example.org", "127.0.0.1"),
  );
  const env = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  return startProgram("caddy", ["run", "--config", path], [port], env);
}

/** Caddy listens before it has a certificate. This trusts its own root, and no other. */
export async function awaitCertificate(link: string, folder: string) {
  for (let tries = 1;; tries++) {
    try {
      const root = Deno.readTextFileSync(join(folder, "caddy/pki/authorities/local/root.crt"));
      using client = Deno.createHttpClient({ caCerts: [root] });
      return await (await fetch(link, { client } as RequestInit)).text();
    } catch (error) {
      if (tries === 200) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}
