import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, Player } from "../../scripts/player";
import { GAME_IDS, type GameId } from "../../src/games/list";
import { printHead, printRow, watchScript, type Bench } from "../bench";
import { botInputs, playRound, seatPlayers, startMatch } from "./crowd";
import { withServer } from "./measured-server";

const [WARM_UP_MS, MEASURE_MS] = [3000, 10_000];

async function measure({ page }: Player): Promise<[frames: number, scriptMs: number, drawCalls: number]> {
  await page.waitForFunction("icejump.snapshot().screen === 'playing'", null, { polling: 50 });
  await sleep(WARM_UP_MS);
  await page.evaluate(
    "{ const run = runFrames; window.frameCount = 0; runFrames = (lengths) => (frameCount++, run(lengths)); }",
  );
  const stop = await watchScript(page);
  await sleep(MEASURE_MS);
  const [frames, drawCalls] = await page.evaluate<[number, number]>("runLive(false), [frameCount, drawCalls]");
  const { scriptMs, seconds } = await stop();
  await page.context().close();
  return [frames / seconds, scriptMs / frames, drawCalls];
}

async function compare({ browser }: Bench, url: string, mode: GameId): Promise<void> {
  async function open(query: string): Promise<Player> {
    const player = await Player.create(browser, PHONE);
    await player.open(`${url}?autoplay&quality=high&${query}`);
    return player;
  }
  const rivals = await seatPlayers(url, 49);
  const inRoom = await open(`room=${rivals[0]!.room!.code}&name=Me`);
  await inRoom.press("Join");
  await inRoom.page.locator(".lobby").waitFor();
  await inRoom.page.evaluate("runLive(true)");
  await startMatch(rivals, { mode, rounds: 1, seconds: 45 });
  const { seed } = rivals[0]!.room!.match!.round;
  const stop = playRound(rivals, botInputs(mode, seed, 45));
  await inRoom.page.waitForFunction("icejump.snapshot().opponents.length === 49", null, { polling: 50 });
  const withRivals = await measure(inRoom);

  // The server and the rivals go on meanwhile, so both pages share the machine with the same load.
  const alone = await open(`mode=${mode}&seed=${seed}`);
  await alone.page.mouse.click(200, 500);
  await alone.page.evaluate("runLive(true)");
  const solo = await measure(alone);
  stop();
  for (const client of rivals) client.close();
  printRow(`${mode}, alone`, ...solo, 1);
  printRow(`${mode}, 49 rivals`, ...withRivals, withRivals[0] / solo[0]);
}

/** The bot plays the same course in a full room and alone, both with sound. */
export async function benchRivals(bench: Bench): Promise<void> {
  printHead("frames", "a second", "script ms", "draw calls", "of the solo rate");
  await withServer(async ({ url }) => {
    for (const mode of GAME_IDS) await compare(bench, url, mode);
  });
}
