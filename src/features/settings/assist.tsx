import type { JSX } from "preact";
import { isSameAssist, MOST_ASSIST_SHIELDS, NO_ASSIST, SLOWEST_ASSIST } from "../../simulation/assist";
import { Actions } from "../../ui/components/controls";
import { Dialog } from "../../ui/components/dialog";
import { words } from "../../words/settings";
import { useMenus, type Menus } from "../menus/context";
import { Switch } from "./fields";

const FULL_ASSIST = { speed: SLOWEST_ASSIST, shields: MOST_ASSIST_SHIELDS, ring: true };

function AssistDialog(): JSX.Element {
  const { settings, preferences, flow } = useMenus();
  const { speed, shields } = settings.value;
  const { assist } = words;
  const percent = Math.round(100 * speed);
  return (
    <Dialog title={assist.title} class="assist">
      <p>{assist.explanation}</p>
      <label>
        <span>{assist.speed(percent)}</span>
        <input
          type="range"
          name="speed"
          min={100 * SLOWEST_ASSIST}
          step={10}
          value={percent}
          onInput={({ currentTarget }) => preferences.change({ speed: currentTarget.valueAsNumber / 100 })}
        />
      </label>
      <label>
        <span>{assist.shields(shields)}</span>
        <input
          type="range"
          name="shields"
          max={MOST_ASSIST_SHIELDS}
          value={shields}
          onInput={({ currentTarget }) => preferences.change({ shields: currentTarget.valueAsNumber })}
        />
      </label>
      <Switch name="ring" />
      <Actions>
        <button aria-pressed={isSameAssist(settings.value)} onClick={() => preferences.change({ ...NO_ASSIST })}>
          {assist.none}
        </button>
        <button
          aria-pressed={isSameAssist(settings.value, FULL_ASSIST)}
          onClick={() => preferences.change(FULL_ASSIST)}
        >
          {assist.all}
        </button>
      </Actions>
      <p class="small-print">
        {flow.screen === "paused" && `${assist.fromNextRun} `}
        {assist.counts}
      </p>
    </Dialog>
  );
}

export function openAssist({ navigation }: Menus): void {
  navigation.open(<AssistDialog />);
}
