import { createServer, request } from "node:http";

import { finishSheriff } from "./playing.js";
import { button, expect, test } from "./support.js";

const FOLDER = "/some/where/";

/** Shows the site under FOLDER alone, and counts the bytes that it sends. */
async function host(site) {
  const server = createServer((asked, answer) => {
    if (!asked.url.startsWith(FOLDER)) return answer.writeHead(404).end();
    const relay = (got) => got.on("data", (data) => (server.sent += data.length)).pipe(answer.writeHead(got.statusCode, got.headers));
    request(site + asked.url.slice(FOLDER.length), { headers: asked.headers }, relay).end();
  });
  server.sent = 0;
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return server;
}

test("one small visit to a sub-path is enough to install it and play offline @once", async ({ page, context, baseURL }) => {
  const server = await host(baseURL);
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  console.log(`The first visit took ${server.sent} bytes.`);
  expect(server.sent).toBeLessThan(1_000_000);

  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  server.close();
  server.closeAllConnections();
  await page.close();
  const offline = await context.newPage();
  await offline.goto(`${address}index.html#/sheriff`);
  await button(offline, "Learn by playing").click();
  await finishSheriff(offline);
});
