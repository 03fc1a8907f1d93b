import { words as zoneWords } from "../../words/zones";
import type { JSX } from "preact";
import { choice, type Field } from "../../games/editor";
import { BOSSES } from "../../simulation/fight";
import { MOST_CHARACTERS } from "../../simulation/level-schema";
import { ZONES } from "../../simulation/zones";
import { Actions, variables } from "../../ui/components/controls";
import { words } from "../../words/editor";
import { useMenus } from "../menus/context";
import { Fields } from "./fields";
import { spriteOf } from "./sprites";
import type { EditorState } from "./state";

export interface PageProps {
  state: EditorState;
  /** `from` is a head start. */
  play(from: number): unknown;
}

export function AddPage({ state }: PageProps): JSX.Element {
  const menus = useMenus();
  const { brushes, legend } = state.game;
  function add(brush: number): void {
    state.brush.value = brush;
    state.add();
  }
  return (
    <>
      <div class="brushes">
        {brushes.map(({ name, sprite }, i) => (
          <button
            style={variables({ sprite: spriteOf(menus, state, sprite) })}
            aria-pressed={i === state.brush.value}
            onClick={() => add(i)}
          >
            {name}
          </button>
        ))}
      </div>
      <p>
        {words.howToAdd} {legend}
      </p>
    </>
  );
}

export function ThingPage({ state, play }: PageProps): JSX.Element {
  const shapes = state.shapes.value;
  const selected = state.selected.value;
  function go(by: -1 | 1): void {
    // With nothing selected, Lower begins at the top and Higher at the bottom.
    const next = shapes.at(selected ? (shapes.indexOf(selected) + by) % shapes.length : Math.min(by, 0));
    if (next) state.select(next);
  }
  return (
    <>
      <Actions>
        <button onClick={() => go(-1)}>{words.lower}</button>
        <button onClick={() => go(1)}>{words.higher}</button>
        {selected && <button onClick={() => state.copySelected()}>{words.copy}</button>}
        {selected && <button onClick={() => state.removeSelected()}>{words.delete}</button>}
      </Actions>
      {selected ? (
        <>
          <Actions>
            <button onClick={() => play(state.game.startOf(selected))}>{words.playFromHere}</button>
          </Actions>
          <Fields state={state} fields={state.game.fieldsOf(state.made.value.level, selected)} of={selected} />
        </>
      ) : (
        <p>{words.howToSelect}</p>
      )}
    </>
  );
}

/** The fields that the levels of every game have. */
function commonFields(): Field[] {
  const { fields } = words;
  const bosses = Object.fromEntries(BOSSES.map((boss) => [boss, words.bosses[boss]]));
  return [
    { key: "title", label: fields.title, mostCharacters: MOST_CHARACTERS.title },
    { key: "idea", label: fields.idea, mostCharacters: MOST_CHARACTERS.idea },
    // A level with no zone is on the first.
    {
      key: "zone",
      label: fields.zone,
      choices: [undefined, ...ZONES.slice(1)],
      names: ZONES.map((zone) => zoneWords.names[zone]),
    },
    choice("boss", fields.boss, bosses, words.noBoss),
  ];
}

export function LevelPage({ state }: PageProps): JSX.Element {
  return (
    <Fields
      state={state}
      fields={[...commonFields(), ...state.game.fieldsOf(state.made.value.level, null)]}
      of={null}
    />
  );
}
