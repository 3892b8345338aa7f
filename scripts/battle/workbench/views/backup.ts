import { counted } from "../../../../lib/core/text.ts";
import type * as Jobs from "../jobs/backup.ts";
import { button, card, filePicker, hint } from "../kit/controls.ts";
import { download } from "../kit/download.ts";
import { html, type View } from "../kit/html.ts";
import { quickWorker } from "../kit/workers.ts";
import { currentSession } from "../table/current.ts";
import type { Bench } from "../work/bench.ts";

const jobs = quickWorker.jobsOf<typeof Jobs>(new URL("../jobs/backup.ts", import.meta.url));

export function Backup({ bench }: { bench: Bench }): View {
  const write = (): unknown => {
    const [{ fight, saves }, { table, earlier, habits }] = [bench, currentSession()];
    return jobs().writeBackup({ fight, saves, table, earlier, habits })
      .then((text) => download("last_standing.json", text), bench.refuse);
  };
  const load = async (file: File): Promise<void> => {
    const { fight, saves, skipped, ...tables } = await jobs().readBackup(file);
    const session = currentSession();
    await session.inTurn(() => session.takeOver(tables));
    bench.openBackup({ fight, saves });
    const problem = session.problem ??
      (skipped > 0 && `Loaded the file, but for ${counted(skipped, "damaged part")} of it.`);
    if (problem) bench.tell({ text: problem, isProblem: true });
  };
  return card(
    "On another device",
    hint(
      "One file holds the party, the night, every save and the fights at the table. Loading it deletes nothing.",
    ),
    html`<div class="row">${button("Download everything", write)}</div>`,
    filePicker("Load everything from a file", (file) => load(file).catch(bench.refuse), {
      accept: ".json",
    }),
  );
}
