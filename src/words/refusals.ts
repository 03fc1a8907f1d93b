import { plural } from "./plural";

/** Why a request was refused, or a player was sent out of a room. The keys are the codes that the server sends. */
export const refusalWords = {
  unreachable: "The server cannot be reached. Check your connection.",
  otherVersion: "This page and the server are different versions of IceJump. Reload the page.",
  otherSite: "This server does not take players from this site. Its operator can use --allow-origin.",
  badMessage: "This message is not one that IceJump sends.",
  serverFailed: "The server could not do that. Try again in a moment.",
  serverStopping: "The server is stopping. Try again in a moment.",
  serverBusy: "The server is busy. Try again in a minute.",
  serverFull: "This server is full. Try again later.",
  serverFullOfRooms: "This server has as many rooms as it can hold.",

  tooFast: "This page sent too much, too quickly.",
  tooLarge: (kilobytes: number) => `This is too large: the limit is ${kilobytes} kB.`,
  tooMuchWaiting: "Too much from your network is waiting. Try again in a minute.",
  tooManyConnections: "Too many connections from your network. Wait a minute, and try again.",
  tooManyWrongCodes: "Too many wrong codes from your network. Wait a minute, and try again.",
  tooManyRequests: "Too many requests from your network. Wait a minute, and try again.",
  tooManyPosts: "Too many runs from your network. Wait a minute, and try again.",
  tooManyNewRooms: "Too many rooms were made from your network. Try again within the hour.",
  tooManyNewSeats: "Too many players joined rooms from your network. Try again within the hour.",
  tooManyPlayers: (limit: number) =>
    `Your network has ${limit} ${plural(limit, "player", "players")} here, which is the limit.`,
  tooManyOpenRooms: (limit: number) =>
    `Your network has ${limit} ${plural(limit, "room", "rooms")} in use here, which is the limit.`,
  tooManyStoredRuns: "Your network has stored as many runs as it can for now. Try again in a few hours.",
  tooManyLargeRuns: (kilobytes: number) =>
    `Your network has stored as many runs of over ${kilobytes} kB as it can for now. Try again in a few hours.`,

  nameMissing: "Type a name first.",
  nameTooLong: (limit: number) => `A name can have up to ${limit} ${plural(limit, "character", "characters")}.`,
  nameTaken: "That name is taken here. Choose another.",

  badCode: (least: number, most: number) => `There is no such room: a code is ${least} to ${most} letters and digits.`,
  noSuchRoom: "There is no such room. Check the code.",
  roomExpired: "This room has expired.",
  roomLocked: "This room is locked. Ask its host to unlock it.",
  roomFull: (limit: number) => `This room is full: it has ${limit} ${plural(limit, "player", "players")}.`,
  roomFullOfScreens: (limit: number) =>
    `This room is full: it has ${limit} ${plural(limit, "big screen", "big screens")}.`,
  notInRoom: "You are no longer in this room.",
  alreadyInRoom: "You are in a room already.",
  removed: "The host has removed you.",
  banned: "The host has removed you from this room.",
  otherTab: "You have joined this room in another tab.",
  notHost: "Only the host can do that.",
  noSuchPlayer: "There is no such player to remove.",
  noSuchLevel: "That game has no such level.",
  noPlayers: "Nobody is here to play yet.",
  roundUnderWay: "A round is under way.",
  notBetweenRounds: "A match can be ended only between its rounds.",

  runGone: "That run is no longer on the board.",
  runCutShort: "This run arrived cut short, so it cannot be posted.",
  runDamaged: "This run is damaged, so it cannot be posted.",
  runTooNew: "This run is from a newer IceJump than the server has.",
  runOfOtherGame: "This run is of a game that the server does not have.",
  runTooLong: "This run is longer than two hours, which is the limit.",
  runTooLarge: "This run is too large to be posted.",
  runTuned: "A run with its own tuning cannot be posted.",
  runWithLessons: "A run with lessons cannot be posted.",
  runOfTwoPlayers: "A run of two players cannot be posted.",
  runUnfinished: "Only a finished level can be posted.",
  runWithoutScore: "A run with no score cannot be posted.",
  wrongScore: (claimed: number, actual: number) => `This run claims ${claimed}, but its inputs give ${actual}.`,
  runCopied: "This run is a copy of one that somebody else has posted.",
};
