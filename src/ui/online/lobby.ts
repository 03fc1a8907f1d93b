import type { RoomClient } from "../../client/room-client";
import { MAX_PLAYERS_IN_ROOM, type Request, type RoomView } from "../../online/protocol";
import { BREAK_MS } from "../../online/round";
import type { Owner } from "../../recording/recording";
import { button, showDialog, tabs } from "../dialogs/dialog";
import { element } from "../dom";
import { counted } from "../words";
import { inviteAddress, invitePanel } from "./invite";
import { setText, StatusLine } from "./parts";
import { leagueTable, matchResults, type Portrait } from "./results";
import { describeSettings, SettingsForm } from "./room-settings";

const PAGES = { players: "Players", game: "Game", results: "Results", league: "League" };
type Page = keyof typeof PAGES;

export interface LobbyActions {
  /** Draws all of these ahead, at one go. */
  portraitsFor(owners: readonly Owner[]): Portrait;
  setBigScreen(isScreen: boolean): Promise<void>;
  leave(): void;
}

/** A room between its rounds. Closing it does not leave the room. */
export class Lobby {
  private readonly dialog: HTMLDialogElement;
  private readonly status: StatusLine = new StatusLine();
  private readonly hint: HTMLElement = element("p", {});
  private readonly form: SettingsForm = new SettingsForm((settings) => this.ask({ type: "configure", settings }));
  private readonly heading: HTMLElement = element("h3", {});
  private readonly seats: HTMLElement = element("ul", { className: "seats" });
  private readonly pages: Record<Page, HTMLElement>;
  private readonly lock: HTMLInputElement = element("input", { type: "checkbox" });
  private readonly bigScreen: HTMLInputElement = element("input", { type: "checkbox" });
  private readonly lockRow: HTMLElement = element("label", {}, "Lock the room", this.lock);
  private readonly start = button("Start", () => this.ask({ type: "start" }), { className: "primary" });
  private readonly stop = button("End match", () => this.ask({ type: "stop" }));
  /** What each list was last made from. */
  private readonly listed = { seats: "", results: "" };

  static open(client: RoomClient, actions: LobbyActions, first: Page): Lobby {
    return new Lobby(client, actions, first);
  }

  private constructor(
    private readonly client: RoomClient,
    private readonly actions: LobbyActions,
    first: Page,
  ) {
    const { code } = client.room!;
    const { lock, bigScreen, status } = this;
    lock.onchange = () => this.ask({ type: "lock", isLocked: lock.checked });
    bigScreen.onchange = () =>
      status.follow("", () => actions.setBigScreen(bigScreen.checked)).then(() => this.update());
    const screenRow = element("label", {}, "Big screen: show, not play", bigScreen);
    this.pages = {
      players: element("div", {}, this.heading, this.seats),
      game: element("div", {}, this.form.root, this.lockRow, screenRow),
      results: element("div", { className: "results" }),
      league: element("div", {}),
    };
    const pager = tabs(PAGES, (page) => this.turnTo(page));
    const invite = invitePanel(code, inviteAddress(client.networkUrl));
    this.dialog = showDialog("Room", "lobby", pager.row, invite, ...Object.values(this.pages));
    const buttons = element("div", { className: "actions" }, button("Leave", actions.leave), this.stop, this.start);
    this.dialog.append(element("footer", {}, this.hint, status.root, buttons));

    const stopFollowing = client.events.on("change", () => this.update());
    const timer = setInterval(() => this.updateHint(), 250);
    this.dialog.addEventListener("close", () => (stopFollowing(), clearInterval(timer)));
    pager.choose(first);
    this.update();
    // A jump key that is still being tapped must not close it.
    this.dialog.querySelector<HTMLElement>(".content")!.focus();
  }

  private async ask(request: Request): Promise<boolean> {
    const isDone = await this.status.follow("", () => this.client.request(request));
    if (!isDone) this.update();
    return isDone;
  }

  private turnTo(page: Page): void {
    const { client, pages } = this;
    this.dialog.dataset.page = page;
    for (const [name, root] of Object.entries(pages)) root.hidden = name !== page;
    if (page !== "league") return;
    void this.status.follow("", async () => {
      const { name } = client.room!.seats.find(({ id }) => id === client.seat)!;
      pages.league.replaceChildren(...leagueTable(await client.request({ type: "league" }), name));
    });
  }

  private update(): void {
    const { isHost, seat } = this.client;
    const room = this.client.room!;
    const { match } = room;
    const isInMatch = match?.isOver === false;
    this.bigScreen.checked = room.seats.some(({ id, isScreen }) => id === seat && isScreen);
    this.dialog.classList.toggle("big", this.bigScreen.checked);
    this.lock.checked = room.isLocked;
    this.form.show(room.settings);
    this.form.root.disabled = !isHost || isInMatch;
    this.lockRow.hidden = this.start.hidden = !isHost;
    this.stop.hidden = !isHost || !isInMatch;
    setText(this.start, isInMatch ? "Next round" : match ? "Rematch" : "Start");
    this.updateHint();
    this.listSeats(room);
    this.listResults(room);
  }

  private updateHint(): void {
    const { room, isSeated, isHost, time } = this.client;
    const { match, settings, seats, host } = room!;
    const hostName = seats.find(({ id }) => id === host)?.name;
    const seconds = Math.max(0, Math.ceil(((match?.round.endedAt ?? 0) + BREAK_MS - time) / 1000));
    const words = !isSeated
      ? "The connection is lost. Trying again…"
      : match?.isOver === false
        ? `The next round is in ${seconds} s.`
        : `${describeSettings(settings)}.${isHost || !hostName ? "" : ` \u2068${hostName}\u2069 will start.`}`;
    setText(this.hint, words);
  }

  private listSeats({ seats, host, isLocked }: RoomView): void {
    const { listed, client } = this;
    if (listed.seats === (listed.seats = JSON.stringify([seats, host, isLocked]))) return;
    const portrait = this.actions.portraitsFor(seats);
    const { length } = seats.filter(({ isScreen }) => !isScreen);
    const note = isLocked ? ", locked" : length === MAX_PLAYERS_IN_ROOM ? ", full" : "";
    this.heading.textContent = `${length} ${counted(length, "player")}${note}`;
    const items = seats.map((seat) => {
      const { id, name, isAway, isScreen } = seat;
      const roles = { you: id === client.seat, host: id === host, screen: isScreen, away: isAway };
      const words = Object.entries(roles).flatMap(([role, holds]) => (holds ? [role] : []));
      const label = element("span", {}, element("bdi", {}, name), element("small", {}, words.join(", ")));
      const remove = button("×", () => this.ask({ type: "remove", seat: id }), { ariaLabel: `Remove ${name}` });
      return element(
        "li",
        { className: words.join(" ") },
        portrait(seat),
        label,
        client.isHost && !roles.you ? remove : "",
      );
    });
    this.seats.replaceChildren(...items);
  }

  private listResults({ match }: RoomView): void {
    const { listed, pages } = this;
    if (listed.results === (listed.results = JSON.stringify(match))) return;
    if (!match?.round.endedAt) return pages.results.replaceChildren(element("p", {}, "No round has ended yet."));
    pages.results.replaceChildren(...matchResults(match, this.client.seat, this.actions.portraitsFor(match.standings)));
  }
}
