/** The thread that sends, so that neither a slow mail server nor the disk holds up a page. */
import { Desk } from "./desk.ts";
import { PacedMailer } from "./paced_mailer.ts";
import type { Order, Report } from "./post.ts";
import type { MailSettings } from "./settings.ts";

declare const self: {
  onmessage: (event: MessageEvent<Order>) => void;
  postMessage(report: Report): void;
};

/** How soon a move is noticed, and the umpire's page is told of a change. */
const TICK_MS = 250;
/** How long a message that is on its way gets, when the server stops. */
const GRACE_MS = 3000;

const desks = new Map<number, Desk>();
let mailer: PacedMailer | null = null;
let mailsADay = Infinity;
const graceOver = Promise.withResolvers<void>();
let orders = Promise.resolve();

self.onmessage = ({ data }) => {
  orders = orders.then(() => obey(data));
};

async function obey(order: Order): Promise<void> {
  if (order.type === "start") {
    mailsADay = order.mailsADay;
    if (order.mail) await startMail(order.mail);
  } else if (order.type === "open") {
    run(order.desk, new Desk(order, mailer, mailsADay));
  } else if (order.type === "close") {
    close(order.desk);
  } else if (order.type === "hurry") {
    setTimeout(graceOver.resolve, GRACE_MS);
  } else {
    desks.get(order.desk)?.ask((mail) => mail[order.type](order.address));
  }
}

async function startMail(settings: MailSettings): Promise<void> {
  const { Mailer } = await import("./mailer.ts");
  const paced = new PacedMailer(new Mailer(settings), settings.pauseMs);
  mailer = paced;
  // The games take turns, a mail each, so that a large one holds up no other.
  repeat(() => true, async () => {
    let isBusy = false;
    for (const desk of desks.values()) {
      if (paced.waitMs > 0) await pause(paced.waitMs);
      if (await desk.sendNext("mail")) isBusy = true;
    }
    return isBusy;
  });
}

function run(number: number, desk: Desk): void {
  desks.set(number, desk);
  const isOn = (): boolean => !desk.isClosed;
  let reported = "";
  repeat(isOn, async () => {
    await desk.collect();
    const status = desk.status();
    if (JSON.stringify(status) !== reported) self.postMessage({ desk: number, status });
    reported = JSON.stringify(status);
    return false;
  });
  if (desk.sending.chat) repeat(isOn, () => desk.sendNext("chat"));
}

/** Its last status tells the server whether to open the game again for its mail. */
async function close(number: number): Promise<void> {
  const desk = desks.get(number)!;
  desks.delete(number);
  await desk.close(graceOver.promise);
  self.postMessage({ desk: number, status: desk.status() });
  self.postMessage({ desk: number, status: "closed" });
}

/** Rests unless `step` found work. */
async function repeat(isOn: () => boolean, step: () => Promise<boolean>): Promise<void> {
  while (isOn()) await (await step() ? new Promise(setImmediate) : pause(TICK_MS));
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
