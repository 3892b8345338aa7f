import { assertEquals } from "@std/assert";
import type { MailFault } from "../../../../scripts/assassin/post/mail_faults.ts";
import { PacedMailer } from "../../../../scripts/assassin/post/paced_mailer.ts";

function paced() {
  const server = { fault: null as MailFault | null, tries: 0, ms: 0 };
  const send = () => {
    server.tries++;
    return Promise.resolve(server.fault);
  };
  const mailer = new PacedMailer({ send }, 2000, () => server.ms);
  const mail = { id: "1", to: { name: "", address: "a@x.org" }, subject: "", lines: [] };
  return { server, mailer, send: () => mailer.send(mail) };
}

Deno.test("mail keeps its pace, be it taken or refused", async () => {
  const { server, mailer, send } = paced();
  for (const fault of [null, { kind: "refused", reason: "550" } as const, null]) {
    server.fault = fault;
    assertEquals([mailer.waitMs, await send(), mailer.waitMs], [0, fault, 2000]);
    server.ms += 2000;
  }
  assertEquals(server.tries, 3);
});

Deno.test("a mail server that is down, or over its quota, is tried once for all games", async () => {
  for (const [kind, pauseMs] of [["down", 3000], ["quota", 3_600_000]] as const) {
    const { server, send } = paced();
    const fault = { kind, reason: "no" };
    server.fault = fault;
    await send();
    server.fault = null;
    server.ms = pauseMs - 1;
    assertEquals([await send(), server.tries], [fault, 1]);
    server.ms = pauseMs;
    assertEquals([await send(), server.tries], [null, 2]);
  }
});
