// A browser may print the page's address on every sheet, and this one holds the umpire's token.
const address = location.href;
addEventListener("beforeprint", () => history.replaceState(null, "", "../../cards"));
addEventListener("afterprint", () => history.replaceState(null, "", address));
