import type { JSX } from "preact";
import type { Training } from "../../games/training";
import { ZONES } from "../../simulation/zones";
import { Dialog } from "../../ui/components/dialog";
import { words as notices } from "../../words/notices";
import { words } from "../../words/zones";
import { useMenus, type Menus } from "../menus/context";
import { Picture } from "../menus/picture";
import { startActivity } from "../replay";
import { loadTraining } from "../training/load";
import { hasReached } from "../training/zones";
import "./zones.css";

function Zones({ training }: { training: Training }): JSX.Element {
  const menus = useMenus();
  const { flow, save, pictures, picker } = menus;

  function start(index: number): void {
    // The shore is where every run begins, so a run from there counts as usual.
    const from = index === 0 ? undefined : training.zones!.startOf(index);
    startActivity(menus, { ...flow.home, from });
  }

  return (
    <Dialog title={words.title} class="zones">
      <p>{words.explanation}</p>
      <div>
        {ZONES.map((zone, index) => {
          const isReached = hasReached(save.value, flow.home.rules.name, training, zone);
          return (
            <button key={zone} disabled={!isReached} onClick={() => start(index)}>
              <Picture address={isReached ? pictures.landscape(zone, picker.costume.character) : undefined} />
              <span>{words.names[zone]}</span>
              {!isReached && <small>{words.notReached}</small>}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}

/** Offers endless play from each zone that the player has reached. */
export async function openZones({ navigation, flow }: Menus): Promise<void> {
  const training = await navigation.load(notices.notLoaded.menu, () => loadTraining(flow.home.rules.name));
  if (training?.zones) navigation.open(<Zones training={training} />);
}
