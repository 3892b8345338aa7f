/** Who else is an umpire, and who has looked at which secret. */
import type { UmpireView } from "../../../../lib/assassin/game/views/umpire.ts";
import { figure } from "../../../../lib/core/text.ts";
import { html, type Markup } from "../../../common/markup.ts";
import type { AuditLine } from "../../store/looks.ts";
import { type Frame, moment, subpage } from "./layout.ts";

const LOOKS_SHOWN = 3;

export function oversight(
  { home }: Frame,
  { deputy, deputies }: UmpireView,
  audit: readonly AuditLine[],
): Markup | false {
  const names = deputies.map(({ name, plays }) =>
    html`<li>${
      deputy
        ? html`<span dir="auto">${name}</span>`
        : html`<a href="${home}/move/deputy?name=${
          encodeURIComponent(name)
        }" dir="auto">${name}</a>`
    }<small>${plays ? `deputy, plays as ${plays}` : "deputy"}</small></li>`
  );
  return (deputies.length > 0 || audit.length > 0) && html`
    <section class="card" id="oversight">
      <h2>Who has seen what</h2>
      ${names.length > 0 && html`<ul class="people" id="deputies">${names}</ul>`}
      ${audit.length > 0
        ? lookList(audit, LOOKS_SHOWN)
        : html`<p>Nobody has looked at a secret.</p>`}
      ${audit.length > LOOKS_SHOWN &&
        html`<a class="button" id="audit" href="${home}/audit">See all ${
          figure(audit.length)
        } looks</a>`}
    </section>
  `;
}

export function auditPage(frame: Frame, audit: readonly AuditLine[]): Markup {
  return subpage(
    frame,
    "Who has seen what",
    html`<section class="card">${lookList(audit, Infinity)}</section>`,
  );
}

/** The latest first. One look many times in a row takes one line. */
function lookList(audit: readonly AuditLine[], most: number): Markup {
  const runs: (AuditLine & { times: number })[] = [];
  for (const look of audit.toReversed()) {
    const last = runs.at(-1);
    if (last?.by === look.by && last.saw === look.saw) last.times++;
    else if (runs.length === most) break;
    else runs.push({ ...look, times: 1 });
  }
  const items = runs.map(({ at, by, saw, times }) =>
    html`<li><span><bdi>${by === "umpire" ? "The umpire" : by}</bdi> saw ${saw}${
      times > 1 && `, ${times} times`
    }</span>${moment(at)}</li>`
  );
  return html`<ol class="feed">${items}</ol>`;
}
