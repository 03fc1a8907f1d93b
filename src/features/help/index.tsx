import type { ComponentChild, JSX } from "preact";
import { GAME_IDS, type GameId } from "../../games/list";
import type { ControlHelp, Guide } from "../../games/presentation";
import { PRESENTATIONS } from "../../games/presentations";
import { Dialog } from "../../ui/components/dialog";
import { words } from "../../words/help";
import { words as notices } from "../../words/notices";
import { useMenus, type Menus } from "../menus/context";
import { Picture } from "../menus/picture";
import "./help.css";

/** `fixedKey` is one that cannot be changed in the settings. */
type Row = ControlHelp & { fixedKey?: string };

function rowsForAnywhere(): Row[] {
  return [
    { action: words.pause, screen: words.topRight, keys: ["pause"], fixedKey: "Esc", gamepad: { button: "Start" } },
    { action: words.restart, screen: words.playAgain, keys: ["restart"], gamepad: { button: "A" } },
    { action: words.menus, screen: words.tapOrClick, keys: [], fixedKey: "Tab", gamepad: words.dPad },
    { action: words.mute, screen: words.settings, keys: ["mute"], gamepad: words.settings },
    { action: words.meter, screen: words.topLeft, keys: ["meter"], gamepad: { button: "Select" } },
  ];
}

function keyCap(label: string): ComponentChild[] {
  return [<kbd translate={false}>{label}</kbd>, " "];
}

function Controls({ rows }: { rows: readonly Row[] }): JSX.Element {
  const { devices } = useMenus();
  return (
    <table>
      <thead>
        <tr>
          <td />
          {Object.values(words.columns).map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ action, screen, keys, fixedKey, gamepad }) => (
          <tr>
            <th scope="row">{action}</th>
            <td>{screen}</td>
            <td>
              {typeof keys === "string" ? keys : keys.flatMap((key) => devices.keysFor(key).slice(0, 1)).map(keyCap)}
              {fixedKey && keyCap(fixedKey)}
            </td>
            <td>{typeof gamepad === "string" ? gamepad : keyCap(gamepad.button)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GameHelp({ game, guide }: { game: GameId; guide: Guide }): JSX.Element {
  const { pictures } = useMenus();
  return (
    <section data-page={game}>
      <h3>{PRESENTATIONS[game].name}</h3>
      <p>{guide.intro}</p>
      <Controls rows={guide.controls} />
      <ul>
        {guide.entries.map((entry) => (
          <li key={entry.id}>
            <Picture address={pictures.thing(game, entry)} />
            <p>
              <b>{entry.name}</b>
              {entry.line}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The controls of each game, and a picture and a line for everything in it. The chosen game comes first. */
export async function openHelp({ navigation, picker }: Menus): Promise<void> {
  const { mode, themeId } = picker.choice;
  const games = [mode, ...GAME_IDS.filter((game) => game !== mode)];
  const guides = await navigation.load(notices.notLoaded.menu, () =>
    Promise.all(games.map((game) => PRESENTATIONS[game].loadGuide(themeId))),
  );
  if (!guides) return;
  navigation.open(
    <Dialog title={words.title} class="help">
      {games.map((game, i) => (
        <GameHelp game={game} guide={guides[i]!} />
      ))}
      <section>
        <h3>{words.anywhere}</h3>
        <Controls rows={rowsForAnywhere()} />
      </section>
    </Dialog>,
  );
}
