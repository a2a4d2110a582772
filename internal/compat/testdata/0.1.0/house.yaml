extends: mini
name: house
periods: {count: 1}
cards:
  Give and Go: {copies: 2, effects: [pass, cut, pass]}
  Open Look: {copies: 2, needs: {min_distance: 2}, effects: [{effect: shoot, bonus: 2}]}
