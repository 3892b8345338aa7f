// Comforts for browsers that run scripts. Every page works without them.

const TIME = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });
const WEEKDAY_AND_TIME = { weekday: "long", hour: "numeric", minute: "2-digit" };

/** Shows times in the reader's zone. @param {Document} page @returns {void} */
export function localiseTimes(page) {
  countDown(page);
  for (const place of page.querySelectorAll("[data-own-time]")) {
    const { ownTime, zone } = place.dataset;
    const [own, games] = [undefined, zone].map((timeZone) =>
      new Date(ownTime).toLocaleString([], { ...WEEKDAY_AND_TIME, timeZone })
    );
    place.textContent = own === games ? "" : `, which is ${own} your time`;
  }
  for (const time of page.querySelectorAll("time")) {
    time.title = time.textContent;
    time.textContent = TIME.format(new Date(time.dateTime));
  }
}

/** Shows the two largest units of the time that is left. @param {Document} page @returns {void} */
function countDown(page) {
  for (const clock of page.querySelectorAll("[data-until]")) {
    const s = Math.max(0, (Date.parse(clock.dataset.until) - Date.now()) / 1000);
    const parts = Object.entries({ d: s / 86400, h: s / 3600 % 24, min: s / 60 % 60, s: s % 60 });
    const first = s >= 86400 ? 0 : s >= 3600 ? 1 : 2;
    const words = parts.slice(first, first + 2).map(([unit, count]) =>
      `${Math.floor(count)} ${unit}`
    );
    clock.textContent = `${words.join(" ")} left`;
  }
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

/** The phone's own sheet, or else a new mail. @param {HTMLButtonElement} button @returns {void} */
function share({ dataset: { shares, to } }) {
  const url = document.getElementById(shares).value;
  if (navigator.share) return void navigator.share({ title: "Assassin", url }).catch(() => {});
  location.href = `mailto:${encodeURIComponent(to)}?subject=Assassin&body=${
    encodeURIComponent(url)
  }`;
}

document.body.classList.add("has-scripts");
localiseTimes(document);
setInterval(countDown, 1000, document);
const zone = document.getElementById("zone");
if (zone) zone.value = TIME.resolvedOptions().timeZone ?? "";
document.addEventListener("click", ({ target }) => {
  if (target.dataset?.copies) copy(target);
  if (target.dataset?.shares) share(target);
});
document.addEventListener("change", ({ target }) => {
  if (target.dataset.ticks && target.value) {
    document.getElementById(target.dataset.ticks).checked = true;
  }
  if (target.dataset.fills && target.value) {
    document.getElementById(target.dataset.fills).value = target.value.replace("T", " ");
  }
  if (target.form?.hasAttribute("data-sends-changes")) target.form.requestSubmit();
});

// A form's note is for this visit, not for a reload or a bookmark.
const address = new URL(location.href);
if (address.searchParams.has("done")) {
  address.searchParams.delete("done");
  history.replaceState(null, "", address);
}
