/** The thread that sends, so that neither a slow mail server nor the disk holds up a page. */
import { Desk } from "./desk.ts";
import type { Mail } from "./mailer.ts";
import type { Order, Report } from "./post.ts";
import type { MailSettings } from "./settings.ts";

declare const self: {
  onmessage: (event: MessageEvent<Order>) => void;
  postMessage(report: Report): void;
};

/** How soon a move is noticed, and the umpire's page is told of a change. */
const TICK_MS = 250;

const desks = new Map<number, Desk>();
let mailer: Desk["mailer"] = null;
let mailsADay = Infinity;
/** All games share the mail server's pace. */
let nextMailAt = 0;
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
    desks.get(order.desk)!.close().then(() =>
      self.postMessage({ desk: order.desk, status: "closed" })
    );
    desks.delete(order.desk);
  } else {
    desks.get(order.desk)?.ask((mail) => mail[order.type](order.address));
  }
}

async function startMail(settings: MailSettings): Promise<void> {
  const connection = new (await import("./mailer.ts")).Mailer(settings);
  const send = (mail: Mail): ReturnType<typeof connection.send> =>
    connection.send(mail).finally(() => {
      nextMailAt = Date.now() + settings.pauseMs;
    });
  mailer = { send, pauseMs: 0 };
  // The games take turns, a mail each, so that a large one holds up no other.
  repeat(() => true, async () => {
    let isBusy = false;
    for (const desk of desks.values()) {
      if (Date.now() < nextMailAt) await pause(nextMailAt - Date.now());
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

/** Rests unless `step` found work. */
async function repeat(isOn: () => boolean, step: () => Promise<boolean>): Promise<void> {
  while (isOn()) await (await step() ? new Promise(setImmediate) : pause(TICK_MS));
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
