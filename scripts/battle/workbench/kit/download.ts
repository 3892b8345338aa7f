const TIME_TO_SAVE_MS = 60_000;

export function download(name: `${string}.${"json" | "txt"}`, text: string): void {
  const type = name.endsWith(".json") ? "application/json" : "text/plain";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}
