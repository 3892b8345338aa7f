/**
 * Draws the page: with what was stored, a link's fight, or else the example.
 *
 * `state/` is plain data, `jobs/` runs in the workers of `../pool/`, `work/` drives both, and `views/`
 * draws with Preact and htm. `kit/` is shared with `table/`, whose moves run in a worker of their own.
 * `server/` follows the imports from `start.ts` and strips their types, so a reload shows an edit.
 */
import { render } from "preact";
import { html } from "./kit/html.ts";
import { giveWay, LOAD_FAILURE, reading } from "./kit/workers.ts";
import { Bench } from "./work/bench.ts";
import { App } from "./views/app.ts";
import { LINK_MARK } from "./views/keep.ts";

const bench = new Bench(() => localStorage, () => sessionStorage);

async function openLink(): Promise<void> {
  if (!location.hash.startsWith(LINK_MARK)) return;
  const text = location.hash.slice(LINK_MARK.length);
  try {
    bench.openLinked(await reading().unpackFight(text));
  } catch (error) {
    bench.refuse(error);
    // The message tells the user to reload, so the link stays in the address.
    if ((error as Error).message === LOAD_FAILURE) return;
  }
  // Left in the address, it would replace later changes at the next reload.
  history.replaceState(null, "", location.href.split("#")[0]);
}

await openLink();
if (bench.isNew) await reading().example().then((fight) => bench.begin(fight), bench.refuse);

const root = document.getElementById("app")!;
root.replaceChildren();
bench.onChange = () => render(html`<${App} bench=${bench} />`, root);
bench.onChange();
for (const touch of ["pointerdown", "keydown", "input"]) {
  addEventListener(touch, giveWay, { capture: true });
}
// Safari clears an idle site's data after a week, unless it is asked to keep it. Some browsers then
// prompt the user, so the page asks only once it is in use. On plain HTTP it cannot ask.
const askToPersist = (): unknown => navigator.storage?.persist().catch(() => {});
if (!bench.isNew) askToPersist();
else for (const use of ["input", "click"]) addEventListener(use, askToPersist, { once: true });
addEventListener("hashchange", openLink);
addEventListener("storage", ({ key }) => bench.load(key));
