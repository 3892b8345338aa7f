import htm from "htm" with { type: "text" };
import preact from "preact" with { type: "text" };
import hooks from "preact/hooks" with { type: "text" };

const CREDIT = "// Preact: MIT, (c) Jason Miller. htm: Apache-2.0, (c) Google Inc.\n";

/** The packages that the page imports, by where they are served. Their source maps are not. */
export const PACKAGES: ReadonlyMap<string, string> = new Map(
  Object.entries({ htm, preact, "preact/hooks": hooks }).map((
    [name, code],
  ) => [`packages/${name}.js`, CREDIT + String(code).replace(/^\/\/# sourceMappingURL=.*/m, "")]),
);
