import type { JSX } from "preact";
import type { Field } from "../../games/editor";
import { PHASES, type Boss, type FightPlan } from "../../simulation/fight";
import { FIGHT_RANGES, MOST_CHARACTERS } from "../../simulation/level-schema";
import { ZONES } from "../../simulation/zones";
import { Actions, variables } from "../../ui/components/controls";
import { bossWords } from "../../words/bosses";
import { words } from "../../words/editor";
import { words as zoneWords } from "../../words/zones";
import { useMenus } from "../menus/context";
import { Fields } from "./fields";
import { bossSprite } from "./games";
import type { PageProps } from "./pages";

const PHASE_INDICES = Array.from({ length: PHASES }, (_, index) => index);

/** The fields that the levels of every game have. */
function commonFields(): Field[] {
  const { fields } = words;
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
  ];
}

function fightFields(): Field[] {
  const { health, bigHits } = FIGHT_RANGES;
  return [
    ...PHASE_INDICES.map((i) => ({
      key: `fight.health.${i}`,
      label: words.fields.health(i + 1),
      range: health,
      step: 1,
    })),
    { key: "fight.bigHits", label: words.fields.bigHits, range: bigHits, step: 1 },
  ];
}

/** Each boss has a button of its own, because to step through them would rebuild the level for every one on the way. */
function BossChoice({ state }: Pick<PageProps, "state">): JSX.Element {
  const menus = useMenus();
  const { fight, boss: picture } = state.made.value.level;
  const button = (boss: Boss | null): JSX.Element => (
    <button
      style={variables({ sprite: boss ? bossSprite(menus, boss) : undefined })}
      aria-pressed={boss === (fight?.boss ?? (picture ? undefined : null))}
      onClick={() => state.chooseBoss(boss)}
    >
      {boss ? words.bosses[boss] : words.noBoss}
    </button>
  );
  return (
    <div role="group" aria-label={words.fields.boss}>
      <h3>{words.fields.boss}</h3>
      <div class="brushes bosses">{[null, ...state.game.bosses].map(button)}</div>
      {picture && !fight && <p>{words.onlyPicture(bossWords[picture].name)}</p>}
    </div>
  );
}

function FightDetails({ state, play, fight }: PageProps & { fight: FightPlan }): JSX.Element {
  const { hint, feat } = bossWords[fight.boss];
  return (
    <>
      <p>
        {words.howToHurt(hint)} {state.game.describeNeeds(fight.boss)}
      </p>
      <Fields state={state} fields={fightFields()} of={null} />
      <p>{words.featIs(feat(fight.bigHits))}</p>
      <Actions>
        {PHASE_INDICES.slice(1).map((from) => (
          <button onClick={() => play(from)}>{words.playPhase(from + 1)}</button>
        ))}
      </Actions>
    </>
  );
}

export function LevelPage({ state, play }: PageProps): JSX.Element {
  const { level } = state.made.value;
  const { fight } = level;
  // A fight has a feat of its own.
  const ownFields = state.game.fieldsOf(level, null).filter(({ key }) => !fight || !key.startsWith("feat."));
  return (
    <>
      <Fields state={state} fields={[...commonFields(), ...ownFields]} of={null} />
      <BossChoice state={state} />
      {fight && <FightDetails state={state} play={play} fight={fight} />}
    </>
  );
}
