import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util";
import { findFreePort } from "selenium-webdriver/net/portprober";

/** WebKitGTK in a window of its own, with `home` as its home folder. */
export async function startWebKit(home) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x800x24", "-nolisten", "tcp"]);
  const [display] = await once(screen.stdout, "data");
  const server = `http://127.0.0.1:${await findFreePort("127.0.0.1")}`;
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, HOME: home, LIBGL_ALWAYS_SOFTWARE: "1" };
  const processes = [screen, spawn("WebKitWebDriver", [`--port=${new URL(server).port}`], { env, stdio: "ignore" })];
  await waitForServer(server, 60_000);
  const driver = await new Builder().usingServer(server).withCapabilities({ browserName: "MiniBrowser" }).build();
  await driver.manage().window().setRect({ width: 460, height: 700 });
  const button = (label) =>
    `//button[normalize-space()="${label}" or @aria-label="${label}"][not(@hidden)][not(ancestor::dialog[not(@open)])]`;
  return {
    driver,
    run: (expression) => driver.executeScript(`return ${expression}`),
    press: (label) => driver.wait(until.elementLocated(By.xpath(button(label))), 60_000).click(),
    async close() {
      await driver.quit();
      for (const child of processes) child.kill();
    },
  };
}
