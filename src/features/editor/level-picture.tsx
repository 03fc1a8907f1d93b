import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameId } from "../../games/list";
import type { Level } from "../../simulation/level";
import { variables } from "../../ui/components/controls";
import { useMenus } from "../menus/context";
import { bossSprite, loadGames, spriteOf, type EditorGame } from "./games";
import "./level-picture.css";

/** In world units. Anything thinner would hardly show. */
const LEAST_HEIGHT = 0.6;

function Things({ game, level }: { game: EditorGame; level: Level }): JSX.Element {
  const menus = useMenus();
  const { size, spread } = game.editor.picture;
  const finish = game.editor.finishOf(level);
  const shapes = game.editor.shapesOf(level).filter(({ y }) => y < size);
  const place = (id: string, x: number, y: number, width: number, height: number): JSX.Element => (
    <i style={variables({ x, y, width, height, size, sprite: spriteOf(menus, game, id) })} />
  );
  return (
    <>
      {finish !== null && <i class="line" style={variables({ x: 0, y: finish, width: size, height: 0.4, size })} />}
      {shapes.flatMap(({ sprite, extras, fish, x, y, width, height }) => [
        place(sprite, spread * x, y, width, Math.max(height, LEAST_HEIGHT)),
        ...[...extras.slice(0, 1), ...(fish === undefined ? [] : ["fish"])].map((id, i, all) =>
          place(id, spread * x + 0.8 * (i - (all.length - 1) / 2), y + height, 0.8, 0.55),
        ),
      ])}
    </>
  );
}

/** A square picture of how a level begins, under its own sky and with its boss. It loads what it needs to draw that. */
export function LevelPicture({ mode, level }: { mode: GameId; level: Level }): JSX.Element {
  const menus = useMenus();
  const { theme, themeId } = menus.picker.loaded;
  const [game, setGame] = useState<EditorGame | undefined>(undefined);
  useLayoutEffect(() => {
    // If the download fails, the picture is only a sky.
    loadGames(themeId).then(
      (games) => setGame(games.get(mode)),
      () => setGame(undefined),
    );
  }, [mode, themeId]);
  const sky = theme.palettes[level.zone ?? "shore"].split(" ").slice(1, 4).join();
  const boss = level.fight?.boss ?? level.boss;
  return (
    <span class="level-picture" aria-hidden style={variables({ sky })}>
      {game?.mode === mode && <Things game={game} level={level} />}
      {boss && <i class="boss" style={variables({ sprite: bossSprite(menus, boss) })} />}
    </span>
  );
}
