// Stands in for your devices. The locations are the demo accounts'.
function sampleLamps() {
  return [
    { id: 'home-bedroom', location: 'home', name: 'Bedroom light' },
    { id: 'home-kitchen', location: 'home', name: 'Kitchen light' },
    { id: 'cabin-porch', location: 'cabin', name: 'Porch light' },
    { id: 'office-desk', location: 'office', name: 'Desk lamp' },
    { id: 'studio-floor', location: 'studio', name: 'Floor lamp' },
  ].map((lamp) => ({ ...lamp, on: false, brightness: 100 }));
}

/** Every request finds its lamps through this. One outside the link's locations does not exist. */
function lampsOf(lamps, link) {
  return lamps.filter(({ location }) => link.locations.includes(location));
}

function isBrightness(value) {
  return Number.isInteger(value) && value >= 0 && value <= 100;
}

function dim(lamp, brightness) {
  lamp.on = brightness > 0;
  // At 0 it keeps its last brightness, or turning it on would leave it dark.
  if (lamp.on) lamp.brightness = brightness;
}

module.exports = { sampleLamps, lampsOf, isBrightness, dim };
