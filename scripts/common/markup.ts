import { html, raw } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";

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
