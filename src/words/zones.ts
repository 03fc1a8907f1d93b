export const words = {
  title: "Start at a zone",
  explanation: "Begin endless play in any zone that you have reached. Such a run sets no record.",
  notReached: "Not reached yet",
  names: {
    shore: "Shore",
    foothills: "Foothills",
    summit: "Summit",
    clouds: "Clouds",
    storm: "Storm",
    mist: "Mist",
    sunset: "Sunset",
    night: "Night",
    orbit: "Orbit",
    space: "Space",
  },
};
