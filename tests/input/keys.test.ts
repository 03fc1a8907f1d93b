import { climb } from "../../src/games/climb/rules";
import { createNanoEvents } from "nanoevents";
import { afterEach, expect, test, vi } from "vitest";
import { createClimbCoach } from "../../src/games/climb/coach";
import { invitationFor } from "../../src/games/prompts";
import { createStackCoach } from "../../src/games/stack/coach";
import { InputDevices } from "../../src/input/devices";
import { actionOf, bind, KEY_ACTIONS, labelOf, labelsFor } from "../../src/input/keys";
import { tiltProblem } from "../../src/input/tilt";
import { createSave, emptyRecords } from "../../src/progress/save";
import { NEVER } from "../../src/simulation/time";
import { fc } from "../seeded";

const letter = (key, place = key) => ({ key, code: `Key${place.toUpperCase()}` });
const handsWith = (device, settings = {}) =>
  new InputDevices({ now: createSave({ settings }).settings, events: createNanoEvents() }, device);

afterEach(() => vi.unstubAllGlobals());

test.for([
  ["the number pad's Enter", { key: "Enter", code: "NumpadEnter" }, "tap2"],
  ["R on Colemak", letter("r", "s"), "restart"],
  ["P on Colemak", letter("p", "r"), "pause"],
  ["Z on AZERTY", letter("z", "w"), "act1"],
  ["M on AZERTY", { key: "m", code: "Semicolon" }, "mute"],
  ["the R key in Russian", letter("к", "r"), "restart"],
  ["R with Caps Lock", letter("R"), "restart"],
])("%s", ([, press, action]) => expect(actionOf(press, {})).toBe(action));

test("in a duel, Colemak's R is player 1's key and ends nothing", () => {
  expect(actionOf(letter("r", "s"), {}, true)).toBe("tap1");
});

test.for([
  [{ key: " ", code: "Space" }, "Space"],
  [{ key: "ArrowUp", code: "ArrowUp" }, "Up"],
  [{ key: "4", code: "Numpad4" }, "Numpad 4"],
  [{ key: "Shift", code: "ShiftLeft" }, "Shift Left"],
  [{ key: "ö", code: "Semicolon" }, "Ö"],
])("%o is called %s", ([press, label]) => expect(labelOf(press)).toBe(label));

test("after any rebinding, the last key does its action, and each key is listed under the action that it does", () => {
  const presses = [..."wasdprmflxk"].map((key) => letter(key));
  const choices = fc.array(fc.tuple(fc.constantFrom(...KEY_ACTIONS), fc.constantFrom(...presses)), { minLength: 1 });
  fc.assert(
    fc.property(choices, (steps) => {
      const bindings = steps.reduce((all, [action, press]) => bind(all, action, press), {});
      expect(actionOf(steps.at(-1)[1], bindings)).toBe(steps.at(-1)[0]);
      for (const press of presses) {
        const listed = KEY_ACTIONS.filter((action) => labelsFor(action, bindings, new Map()).includes(labelOf(press)));
        expect(listed).toEqual([actionOf(press, bindings)].filter(Boolean));
      }
    }),
  );
});

test("prompts name the device in use, and the keys as they are printed and bound", () => {
  const prompts = (devices) => [
    invitationFor(devices),
    ...createStackCoach(devices).controls,
    ...createClimbCoach(devices, 2, null).controls,
  ];
  expect(prompts(handsWith("touch"))).toEqual(["Tap to play", "left half", "right half", "left half", "right half"]);
  expect(prompts(handsWith("mouse"))).toEqual(["Click to play", "W", "Up", "WASD", "arrows"]);

  const devices = handsWith("keys", { keys: bind({}, "act2", letter("i")) });
  devices.setLayout(
    new Map([
      ["KeyW", "z"],
      ["KeyA", "q"],
    ]),
  );
  expect(prompts(devices)).toEqual(["Press Space to play", "Z", "I", "ZQSD", "Left and Right"]);
  devices.setGamepads([true, false]);
  devices.use("gamepad");
  expect(prompts(devices)).toEqual(["Press A to play", "gamepad", "I", "gamepad", "Left and Right"]);
});

test("Climb teaches steering, the edges, throwing and the feather, until the records show that they are known", () => {
  const moments = [
    [{ peak: 3 }, []],
    [{ peak: 15 }, []],
    [{ peak: 25 }, []],
    [{ peak: 120 }, [{ kind: "monster", x: 0, y: 125, beatenAt: NEVER }]],
    [{ peak: 120, feather: true }, []],
  ];
  const { tuning } = climb.rulesets.at(-1);
  const lessons = (devices, peaks) => {
    const coach = createClimbCoach(devices, 1, { ...emptyRecords(), peaks });
    return moments.map(
      ([player, dangers]) =>
        coach.advise(
          { body: { x: 0, y: player.peak }, tally: { monsters: 0 }, ...player },
          { dangers, tuning, tick: 0, line: 118 },
        )?.words,
    );
  };
  expect(lessons(handsWith("touch"), {})).toEqual([
    "Hold a side to steer",
    undefined,
    "The sides join up",
    "Tap the snowball",
    "Tap the arrows to jump",
  ]);
  vi.stubGlobal("DeviceOrientationEvent", class {});
  expect(lessons(handsWith("touch", { tilt: true }), {})[0]).toBe("Tilt to steer");
  expect(lessons(handsWith("keys"), {})[0]).toBe("Steer with Left and Right");
  expect(lessons(handsWith("touch"), { height: 400, monsters: 1 })).toEqual(Array(5).fill(undefined));
});

test.for([
  { isSecure: true, hasApi: true, problem: null },
  { isSecure: true, hasApi: false, problem: "unsupported" },
  { isSecure: false, hasApi: true, problem: "insecure" },
  { isSecure: false, hasApi: false, problem: "insecure" },
])(
  "a saved wish for tilt shows in prompts only where tilt works, and for one player: %o",
  ({ isSecure, hasApi, problem }) => {
    vi.stubGlobal("isSecureContext", isSecure);
    if (hasApi) vi.stubGlobal("DeviceOrientationEvent", class {});
    const devices = handsWith("touch", { tilt: true });
    expect([tiltProblem(), devices.steersByTilt(1), devices.steersByTilt(2)]).toEqual([
      problem,
      problem === null,
      false,
    ]);
  },
);
