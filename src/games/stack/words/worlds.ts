export const worldNames = ["Seal Shore", "Snowball Pass", "Misty Bay", "Cloud Garden", "Thunder Ridge", "Star Harbour"];
