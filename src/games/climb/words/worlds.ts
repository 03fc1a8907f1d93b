export const worldNames = ["Skua Cliffs", "Whirling Dusk", "Saucer Sky"];
