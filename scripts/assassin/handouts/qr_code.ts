import { raw } from "hono/html";
import { renderSVG } from "uqr";
import type { Markup } from "../../common/markup.ts";

export function qrCode(link: string): Markup {
  const named =
    '<svg class="qr" role="img" aria-label="QR code of the link" shape-rendering="crispEdges"';
  return raw(renderSVG(link, { border: 3, ecc: "M", pixelSize: 1 }).replace("<svg", named));
}
