// The main journey in Safari's engine, driven over WebDriver.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { drawScreen, inventPlaces } from "../../scripts/cards.js";
import { startHost } from "../../scripts/host.js";
import { expect, test } from "./app.js";

const [ENTER, BACKSPACE] = ["\ue007", "\ue003"];

async function freePort() {
  const host = await startHost("dist");
  host.close();
  return new URL(host.url).port;
}

async function inWebKit(journey) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => call("/status")).toPass();
    const { sessionId } = await call("/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 15_000 } } } });
    const session = (path, ...rest) => call(`/session/${sessionId}${path}`, ...rest);
    await session("/window/rect", { width: 400, height: 800 });
    const on = async (selector, path, body) => {
      const [id] = Object.values(await session("/element", { using: "css selector", value: selector }));
      return session(`/element/${id}${path}`, body);
    };
    await journey({ session, on });
    await session("", undefined, "DELETE");
  } finally {
    process.kill(-driver.pid);
  }
}

test("WebKit: type, get a verdict, send, and open the link with one fetch of the program", async ({ host }) => {
  let link;
  await inWebKit(async ({ session, on }) => {
    await session("/url", { url: host.url });
    await on(".row [name=name]", "/value", {
      text: `Lettuce${ENTER}44109${ENTER}Greener${ENTER}4,4${BACKSPACE}6${ENTER}15`,
    });
    await on("#quick", "/value", { text: `Care 3.8 93${ENTER}` });
    await on("[data-name=Care]", "/text");
    await on("[data-testid=tab-models]", "/click", {});
    expect(await on("[data-model=bote]", "/property/textContent")).toContain("81.2% Lettuce over Greener");
    await on("[data-testid=share]", "/click", {});
    link = await on("[data-testid=share-link]", "/property/value");
  });
  await inWebKit(async ({ session, on }) => {
    // The offline copy would ask for the program again, to check it.
    [host.requests, host.missing] = [[], /sw\.js/];
    await session("/url", { url: link });
    expect(await on("[data-testid=verdict]", "/attribute/data-safe")).toBe("Lettuce");
    expect(await on("[data-testid=verdict]", "/attribute/data-lucky")).toBe("Greener");
    expect(host.requests.filter((request) => /page-\w+\.wasm/.test(request))).toHaveLength(1);
  });
});

test("WebKit: at the height that a keyboard leaves, Next walks the rows", async ({ host }) => {
  await inWebKit(async ({ session, on }) => {
    await session("/url", { url: host.url });
    await session("/window/rect", { width: 400, height: 400 });
    await on("[data-testid=stars]", "/value", { text: "4.6" });
    for (const text of ["312", "4775"]) {
      await on(".next", "/click", {});
      const keys = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      await session("/actions", { actions: [{ type: "key", id: "keys", actions: keys }] });
    }
    const values =
      "return [...document.querySelectorAll('[name=stars], [name=reviews]')].map((input) => input.value).join()";
    expect(await session("/execute/sync", { script: values, args: [] })).toBe("4.6,312,4.7,75,,");
  });
});

test("WebKit: a screenshot becomes an answer", async ({ host, browser }, info) => {
  const places = inventPlaces(3);
  const { bytes } = await drawScreen(await browser.newPage({ isMobile: false, deviceScaleFactor: 1 }), { places });
  writeFileSync(info.outputPath("results.png"), bytes);
  await inWebKit(async ({ session, on }) => {
    await session("/url", { url: host.url });
    await on("[data-testid=import]", "/value", { text: info.outputPath("results.png") });
    await on("[data-testid=edit]", "/click", {});
    for (const { name, reviews } of places) {
      expect(await on(`[data-name="${name}"] [data-testid=reviews]`, "/property/value")).toBe(String(reviews));
    }
  });
});
