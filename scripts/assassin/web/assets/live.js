// Keeps an open page up to date. Only what differs is changed, and never what the reader has typed.
import { localiseTimes } from "./comforts.js";

const POLL_MS = 2500;
const TIME_OUT_MS = 6000;
const SEND_TIME_OUT_MS = 15_000;
const TYPING_PAUSE_MS = 120;
const OFFLINE = "You are offline, or the game is not answering. This page may be out of date. " +
  "Trying again…";
const NOT_SENT = "Not sent: you are offline, or the game is not answering. " +
  "What you typed is kept.";
const UNANSWERED = "No answer came: you are offline, or the game is not answering. " +
  "What you typed is kept.";
const SEND_AGAIN = "The game is answering again. Unless this page shows that your form arrived, " +
  "send it again.";
/** The fields that would be a loss if the browser's error took the page's place. */
const TYPED = "textarea, input:not([type=hidden], [type=checkbox], [type=file])";

const banner = document.getElementById("connection");
const source = new URL(document.body.dataset.polls, location.href);
/** The last answer, so that an unchanged page costs nothing. */
let known = { tag: null, text: null };
let isOffline = false;
/** What to say while offline, if a form is waiting to be sent again. @type {string | null} */
let unsent = null;
let timer = 0;
/** The poll under way. A newer one ends it. @type {AbortController | null} */
let current = null;

/** @param {number} delay @returns {void} */
function pollAfter(delay) {
  current?.abort();
  current = null;
  clearTimeout(timer);
  timer = setTimeout(poll, delay);
}

/** @returns {Promise<void>} */
async function poll() {
  if (document.hidden) return pollAfter(POLL_MS);
  const mine = new AbortController();
  current = mine;
  timer = setTimeout(() => mine.abort(), TIME_OUT_MS);
  const isReachable = await refresh(mine.signal).catch(() => false);
  if (current !== mine) return;
  showConnection(isReachable);
  pollAfter(POLL_MS);
}

/** Says whether the game answered. @param {AbortSignal} signal @returns {Promise<boolean>} */
async function refresh(signal) {
  const headers = {
    Accept: "text/html",
    "X-Poll": "yes",
    ...known.tag && { "If-None-Match": known.tag },
  };
  const response = await fetch(source, { signal, headers });
  if (response.status === 304) return true;
  const text = await response.text();
  if (text === known.text) return true;
  const page = new DOMParser().parseFromString(text, "text/html");
  const { polls, problem } = page.body.dataset;
  // Anything else is from a proxy or a hotel's log-in page, and will pass.
  if (polls === undefined && problem !== "missing") return false;
  if (problem || response.redirected) location.replace(response.url);
  else update(page);
  known = { tag: response.headers.get("ETag"), text };
  return true;
}

/** @param {Document} page @returns {void} */
function update(page) {
  const main = document.querySelector("main");
  const news = [...page.querySelectorAll("[data-news]")]
    .find(({ id }) => !document.getElementById(id));
  const focused = document.activeElement;
  localiseTimes(page);
  globalThis.Idiomorph.morph(main, page.querySelector("main"), {
    callbacks: {
      beforeNodeMorphed: (shown) => !isTheReaders(shown),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
  if (!focused.isConnected) document.getElementById("notices")?.focus({ preventScroll: true });
  else if (focused !== document.activeElement) focused.focus({ preventScroll: true });
  // The player's own kill shows that their code did arrive.
  if (news?.matches(".good")) unsent = null;
  if (news) document.getElementById(news.id).scrollIntoView({ block: "nearest" });
}

/**
 * What was typed stays, and so do a form's ticket and what it was confirmed on.
 * @param {Node} node @returns {boolean}
 */
function isTheReaders(node) {
  return node.matches?.("input:not([readonly]), textarea, select") ?? false;
}

/** @param {boolean} isReachable @returns {void} */
function showConnection(isReachable) {
  isOffline = !isReachable;
  const text = isOffline ? unsent ?? OFFLINE : unsent ? SEND_AGAIN : "";
  if (banner.textContent !== text) banner.textContent = text;
}

/**
 * Sends a form from this page, and leaves the page only once the game has answered.
 * @param {HTMLFormElement} form @param {HTMLElement | null} button @returns {Promise<void>}
 */
async function send(form, button) {
  const fields = new FormData(form, button);
  const isUpload = form.enctype === "multipart/form-data";
  const response = await fetch(button?.getAttribute("formaction") ?? form.action, {
    method: "POST",
    body: isUpload ? fields : new URLSearchParams(fields),
    // Nobody sees the page that this fetches, so its news must not count as seen.
    headers: { Accept: "text/html", Purpose: "prefetch" },
    signal: isUpload ? null : AbortSignal.timeout(SEND_TIME_OUT_MS),
  }).catch(() => null);
  if (response?.redirected || response?.status === 404) return location.assign(response.url);
  holdBack(UNANSWERED);
}

/** @param {string} why @returns {void} */
function holdBack(why) {
  unsent = why;
  showConnection(false);
  pollAfter(0);
}

document.addEventListener("input", ({ target }) => {
  if (target.id !== "search") return;
  source.searchParams.set("q", target.value);
  // Whoever is ticked stays in the list.
  source.searchParams.delete("name");
  for (const { value } of document.querySelectorAll("#players :checked")) {
    source.searchParams.append("name", value);
  }
  known = { tag: null, text: null };
  pollAfter(TYPING_PAUSE_MS);
});
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (isOffline) {
    // Sending it now would swap the page, and the typing, for the browser's error.
    event.preventDefault();
    return holdBack(NOT_SENT);
  }
  unsent = null;
  showConnection(true);
  // The form's own move must not change the page under it, while its answer is on the way.
  pollAfter(TIME_OUT_MS);
  if (form.method !== "post" || !form.querySelector(TYPED)) return;
  event.preventDefault();
  send(form, event.submitter);
});
document.addEventListener("visibilitychange", () => pollAfter(0));
addEventListener("online", () => pollAfter(0));
addEventListener("offline", () => showConnection(false));
addEventListener("pageshow", ({ persisted }) => persisted && pollAfter(0));
pollAfter(POLL_MS);
