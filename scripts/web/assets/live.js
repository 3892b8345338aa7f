// Comforts for browsers that run scripts. Every page works without them.

const POLL_MS = 2500;

/** Each live part as the server last sent it. @type {Map<string, string>} */
const known = new Map(liveParts(document).map((part) => [part.id, fingerprint(part)]));

/** @param {Document} page @returns {HTMLElement[]} */
function liveParts(page) {
  return [...page.querySelectorAll("[data-live]")];
}

/** Uncovering something is no news. @param {HTMLElement} part @returns {string} */
function fingerprint(part) {
  return part.innerHTML.replace(/<details([^>]*?) open=""/g, "<details$1");
}

/** @returns {Promise<void>} */
async function refresh() {
  const { polls } = document.body.dataset;
  const response = await fetch(polls === "." ? location.pathname : polls);
  if (response.status === 404) return location.replace(response.url);
  if (!response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of liveParts(page)) {
    const shown = document.getElementById(part.id);
    if (!shown || known.get(part.id) === fingerprint(part)) continue;
    known.set(part.id, fingerprint(part));
    replacePart(shown, part);
  }
  polish();
}

/** @param {HTMLElement} shown @param {HTMLElement} part @returns {void} */
function replacePart(shown, part) {
  const news = part.dataset.live;
  if (news) {
    // New orders arrive covered, and make any earlier notice stale.
    for (const notice of document.querySelectorAll("div.notice")) notice.remove();
    document.getElementById("flash").textContent = news;
  } else if (shown.querySelector("details[open]")) {
    part.querySelector("details")?.setAttribute("open", "");
  }
  const { scrollTop } = shown;
  shown.replaceWith(part);
  part.scrollTop = scrollTop;
}

/** @returns {Promise<void>} */
async function poll() {
  // A server that is away for a moment is simply asked again.
  if (!document.hidden) await refresh().catch(() => {});
  setTimeout(poll, POLL_MS);
}

/** Shows times in the reader's zone, and only the players that are searched for. @returns {void} */
function polish() {
  const format = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });
  for (const time of document.querySelectorAll("time:not([title])")) {
    time.title = time.textContent;
    time.textContent = format.format(new Date(time.dateTime));
  }
  const wanted = searchable(document.getElementById("search")?.value ?? "");
  for (const row of document.querySelectorAll("#players li")) {
    row.hidden = !searchable(row.dataset.search).includes(wanted);
  }
}

/** @param {string} text @returns {string} */
function searchable(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

/** @param {HTMLButtonElement} button @returns {Promise<void>} */
async function copy(button) {
  const field = document.getElementById(button.dataset.copies);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // The clipboard API is missing on plain HTTP, as on a home network.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = "Copied";
}

document.body.classList.add("has-scripts");
document.getElementById("search")?.addEventListener("input", polish);
for (const button of document.querySelectorAll("[data-copies]")) {
  button.addEventListener("click", () => copy(button));
}
// So that a reload or a bookmark does not show the target uncovered.
if (location.search.startsWith("?done=")) history.replaceState(null, "", location.pathname);
polish();
if (document.body.dataset.polls) setTimeout(poll, POLL_MS);
