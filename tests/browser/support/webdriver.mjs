// The few WebDriver commands that the WebKit tests need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Tries until `attempt` gives something truthy. */
export async function until(attempt) {
  let last;
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(100)) {
    last = await attempt().catch((error) => error);
    if (last && !(last instanceof Error)) return last;
  }
  throw new Error(`Gave up on ${attempt}`, { cause: last });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  async function call(path, body, method = "POST") {
    const options = { method, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, options)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(() => call("status", undefined, "GET"));
  const { sessionId, capabilities } = await call("session", { capabilities: {} });
  const command = (path, body = {}) => call(`session/${sessionId}/${path}`, body);
  const find = async (xpath) =>
    Object.values(await command("element", { using: "xpath", value: xpath }))[0];
  return {
    version: capabilities.browserVersion,
    goto: (url) => command("url", { url }),
    run: (action, ...args) =>
      command("execute/sync", { script: `return (${action})(...arguments)`, args }),
    click: (xpath) => until(async () => !(await command(`element/${await find(xpath)}/click`))),
    type: async (xpath, text) =>
      command(`element/${await until(() => find(xpath))}/value`, { text }),
    press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return command("actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    screenshot: async () =>
      Buffer.from(await call(`session/${sessionId}/screenshot`, undefined, "GET"), "base64"),
    async close() {
      await call(`session/${sessionId}`, undefined, "DELETE");
      driver.kill();
    },
  };
}
