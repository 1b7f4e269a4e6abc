// The main journey in Safari's engine, driven over WebDriver.
import { spawn } from "node:child_process";
import { startHost } from "../../scripts/host.js";
import { expect, test } from "./app.js";

const ENTER = "\ue007";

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

test("WebKit: type, get a verdict, share, and open the link in a new profile", async ({ host }) => {
  let link;
  await inWebKit(async ({ session, on }) => {
    await session("/url", { url: host.url });
    await on(".rows .place", "/value", { text: `Lettuce${ENTER}44109${ENTER}Greener${ENTER}4,615` });
    await on("#quick", "/value", { text: `Care 3.8 93${ENTER}` });
    await expect.poll(() => on("[data-model=bote]", "/property/textContent")).toContain("81.2% Lettuce over Greener");
    await session("/execute/sync", { script: "scrollTo(0, 0)", args: [] });
    await on("[data-testid=share]", "/click", {});
    link = await on("[data-testid=share-link]", "/property/value");
  });
  await inWebKit(async ({ session, on }) => {
    await session("/url", { url: link });
    expect(await on("[data-testid=verdict]", "/attribute/data-safe")).toBe("Lettuce");
    expect(await on("[data-testid=verdict]", "/attribute/data-lucky")).toBe("Greener");
  });
});
