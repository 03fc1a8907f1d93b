import { ordinal } from "./ordinal";
import { plural } from "./plural";

const players = (count: number): string => plural(count, "1 player", `${count} players`);

export const words = {
  title: "Room",
  roomCode: "Room code",
  join: "Join",
  joining: "Joining…",
  leave: "Leave",
  noServer: "This copy of IceJump has no server, so it has no rooms.",
  screenName: "Big screen",

  entrance: {
    title: "Friends",
    intro: (most: number) => `Race up to ${most} friends live, each on their own device.`,
    make: "Make a room",
    making: "Making a room…",
    twoHere: "2 players here",
  },

  invitation: {
    title: "A room",
    looking: "Looking for the room…",
    exists: "You are invited to race in this room.",
    isNew: "There is no such room yet. Joining makes a new one, with you as its host.",
  },

  invite: {
    title: "Invitation",
    qrCode: "The link as a QR code",
    message: "Race me in IceJump",
    onlyHere: (command: string, other: string) =>
      `Only this computer can open this link. For friends on other devices, start the game with ${command} or ${other}.`,
  },

  lobby: {
    pages: { players: "Players", game: "Game", results: "Results", league: "League" },
    players,
    playersLocked: (count: number) => `${players(count)}, locked`,
    playersFull: (count: number) => `${players(count)}, full`,
    roles: { you: "you", host: "host", standIn: "host for now", screen: "screen", away: "away" },
    remove: (name: string) => `Remove ${name}`,
    lock: "Lock the room",
    bigScreen: "Big screen: show, not play",
    start: "Start",
    nextRound: "Next round",
    rematch: "Rematch",
    endMatch: "End match",
    reconnecting: "The connection is lost. Trying again…",
    underWay: (number: number, rounds: number) => `Round ${number} of ${rounds} is under way.`,
    noAssist: "In a room everybody plays without assist.",
    keepAwake: "Keep your screen on: this browser will not do it for you here.",
    nextRoundIn: (seconds: number) => `The next round is in ${seconds} s.`,
    settings: (game: string, course: string, rounds: number) =>
      `${game}, ${course}, ${plural(rounds, "1 round", `${rounds} rounds`)}.`,
    endless: "endless",
    fromShelf: "Pick from the shelf",
    hostWillStart: (name: string) => `${name} will start.`,
  },

  confirmLeave: {
    title: "Leave the match?",
    text: "The match goes on without you. If you come back, you keep your points.",
    label: "Leave",
  },
  confirmEnd: {
    title: "End the match?",
    text: "Everybody stops now, and this round counts as it stands.",
    label: "End match",
  },
  handOver: {
    list: "Hand the room over to…",
    title: "Hand the room over?",
    text: (name: string) => `${name} will own this room and be its host. Only they can hand it back.`,
    label: "Hand over",
  },
  removed: {
    open: (count: number) => `Removed players (${count})`,
    title: "Removed players",
    explanation: "A player who is let back in can join again, even if the room is locked, and keeps their points.",
    none: "Nobody is kept out. Whoever was let back in can join again now.",
    unnamed: "A player",
    letBack: "Let back in",
    letBackNamed: (name: string) => `Let back in: ${name}`,
  },

  form: {
    title: "What to play",
    mode: "Game",
    level: "Course",
    rounds: "Rounds",
    seconds: "Time limit",
    endless: "Endless",
  },

  results: {
    none: "No round has ended yet.",
    afterThisRound: "The standings come when this round has ended.",
    final: "Final standings",
    afterRound: (number: number, rounds: number) => `After round ${number} of ${rounds}`,
    podium: "Podium",
    place: ordinal,
    heads: (round: number) => ["Place", "Name", `Round ${round}`, "Points"],
    cut: (score: number) => `${score} (cut off)`,
    finished: (score: number) => `${score} (finished)`,
    tieBreaks: {
      stars: (count: number) => plural(count, "1 star", `${count} stars`),
      fish: (count: number) => `${count} fish`,
      perfects: (count: number) => plural(count, "1 perfect", `${count} perfects`),
      seconds: (seconds: string) => `${seconds} s`,
      score: (sum: number) => `${sum} in all`,
    },
    tieRule: "Of equal points, the higher score in all rounds is ahead.",
    league: "Every match in this room adds up here. Come back with the same code on any day.",
    leagueHeads: ["Place", "Name", "Played", "Won", "Points"],
  },

  round: {
    title: (number: number, rounds: number) => `Round ${number} of ${rounds}`,
    getReady: (number: number) => `Round ${number}. Get ready.`,
    watching: (number: number) => `Round ${number}. You are watching.`,
    place: (place: number, count: number) => `${ordinal(place)} of ${count}`,
    standings: "Standings",
    out: (score: number) => `${score}, out`,
    reconnecting: "Connecting again…",
    cut: "You were cut off. Your score so far stands.",
  },
};
