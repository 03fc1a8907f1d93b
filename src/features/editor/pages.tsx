import type { JSX } from "preact";
import { Actions, variables } from "../../ui/components/controls";
import { words } from "../../words/editor";
import { useMenus } from "../menus/context";
import { Fields } from "./fields";
import { spriteOf } from "./games";
import type { EditorState } from "./state";

export interface PageProps {
  state: EditorState;
  /** `from` is a head start. */
  play(from: number): unknown;
}

export function AddPage({ state }: PageProps): JSX.Element {
  const menus = useMenus();
  const { level } = state.made.value;
  function add(brush: number): void {
    state.brush.value = brush;
    state.add();
  }
  return (
    <>
      <div class="brushes">
        {state.game.brushes.map(
          ({ name, sprite, isForCourses }, i) =>
            !(isForCourses && level.fight) && (
              <button
                style={variables({ sprite: spriteOf(menus, state.loaded, sprite) })}
                aria-pressed={i === state.brush.value}
                onClick={() => add(i)}
              >
                {name}
              </button>
            ),
        )}
      </div>
      <p>
        {words.howToAdd} {state.game.legendOf(level)}
      </p>
    </>
  );
}

export function ThingPage({ state, play }: PageProps): JSX.Element {
  const shapes = state.shapes.value;
  const selected = state.selected.value;
  const from = selected ? state.game.startOf(state.made.value.level, selected) : null;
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
          {from !== null && (
            <Actions>
              <button onClick={() => play(from)}>{words.playFromHere}</button>
            </Actions>
          )}
          <Fields state={state} fields={state.game.fieldsOf(state.made.value.level, selected)} of={selected} />
        </>
      ) : (
        <p>{words.howToSelect}</p>
      )}
    </>
  );
}
