import { html, raw } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";
import { encode } from "uqr";

/** What Hono's `html` tag gives: text in which every value has been escaped. */
export type Markup = HtmlEscapedString | Promise<HtmlEscapedString>;

export { html };

/** A whole page. `head` holds its styles and scripts, and `body` is the `<body>` element. */
export function htmlDocument(title: string, head: Markup, body: Markup): Markup {
  return html`
    <!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta name="robots" content="noindex">
        <title>${title}</title>
        ${head}
      </head>
      ${body}
    </html>
  `;
}

/** One of our own style sheets, which need no escaping. */
export function inlineStyle(css: string): Markup {
  return raw(`<style>${css}</style>`);
}

export function qrCode(link: string): Markup {
  const { size, data } = encode(link, { border: 3, ecc: "M" });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)]
      .map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`)
  );
  return raw(
    `<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="QR code of the link" ` +
      `shape-rendering="crispEdges"><path fill="#fff" d="M0 0h${size}v${size}H0z"/>` +
      `<path fill="#000" d="${runs.join("")}"/></svg>`,
  );
}
