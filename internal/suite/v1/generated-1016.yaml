extends: standard
name: generated-1016
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  free_throw_rebounds_as_usual: false
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [5, 5, 8, 12, 15, 17, 23], contested: [11, 11, 13, 14, 17, 18, 24], foul_up_to: [4, 4, 1, 1, 1, 1, 1], finishing_up_to: 1, read_range: 2}
rolls:
  pass: {number: 3, free_distance: 4, guarded: 1, guarded_at_rim: 3, steal_up_to: 10}
  drive: {number: 9, foul_up_to: 2, steal_margin: 9}
  screen: {number: 16}
  fake: {number: 14}
  steal: {number: 18, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 5}
  stamina: {effort: 5, fast_break: 10}
  run: {break_factor: 2, help: 2}
statuses: {tired_penalty: 2, cold_penalty: 2, cold_up_to: 2, hot_bonus: 2, hot_from: 19, rhythm_bonus: 2, set_strength: 2}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3, modifiers: {roll: steal, by: rivals, bonus: 1, if: {any: [{status: tired}, {rival_scheme: [Press, Elbow, Spread]}]}}}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}
offenses:
  Five Out: {modifiers: {roll: steal, by: rivals, bonus: -3, if: {at_rim: true}}}
  Offense 1: {pace: 6, rebounds: 1, hexes: [[11, 15], [10, 2], [11, 1], [11, 3], [10, 4]], modifiers: {roll: shot, by: team, bonus: 2, if: {at_rim: true}}}
defenses:
  Man: {modifiers: {roll: [drive, screen, fake], by: rivals, bonus: -3, if: {at_rim: true}}}
  Press: {modifiers: {roll: drive, by: rivals, bonus: -3, if: {rhythm: true}}}
  Defense 1: {style: man, sag: false, pressure: 0, rebounds: -2}
cards:
  Post Up: null
  Pump Fake: null
  Slash: null
  Take the Charge: null
  Chase Down: null
  Card 1: {copies: 3, side: offense, needs: {all: [{attacking: true}]}, effects: [{effect: pass, bonus: 4}, {effect: shoot, bonus: 0}]}
  Card 2: {copies: 3, modes: {Mode 1: {side: defense, effects: [{effect: read, guess: shot, strength: 11}]}, Mode 2: {side: defense, effects: [{effect: read, guess: shot, strength: 9}, {effect: draw, count: 1, coach: own, if: {status: cold}}]}}}
  Card 3: {copies: 2, side: defense, needs: {defender_within: 1}, effects: [{effect: steal, bonus: 3, safe: false}]}
  Card 4: {copies: 1, side: defense, needs: {defender_within: 3}, effects: [{effect: help, hexes: 3}, {effect: steal, bonus: 1, safe: false}], modifiers: {roll: shot, by: rivals, bonus: -4, if: {min_distance: 2}, lasts: possession, uses: 1}}
  Card 5: {copies: 2, side: defense, free: true, effects: [{effect: clock, seconds: -1, clock: game}]}
  Card 6: {copies: 2, side: offense, free: true, when: shot, modifiers: {roll: shot, bonus: 6}}
teams:
  Team 1: {roster: [Shooting Guard, Small Forward, Bench Wing, Power Forward, Bench Big, Point Guard, Bench Guard], deck: {Card 5: 2, Box Out: 0, Step Back: 2}}
  Team 2: {roster: [Point Guard, Bench Guard, Bench Wing, Power Forward, Bench Big, Center], deck: {Jump the Lane: 1, Card 2: 2}, offenses: [Five Out], defenses: [Man, 2-3 Zone]}
  Team 3: {roster: [Point Guard, Bench Guard, Bench Wing, Bench Big, Center, Small Forward, Power Forward], defenses: [2-3 Zone], modifiers: {roll: shot, by: rivals, reroll: true, uses: 1, per: possession}}
  Team 4: {roster: [Point Guard, Shooting Guard, Bench Wing, Bench Big, Center, Power Forward, Bench Guard, Small Forward], deck: {Catch and Shoot: 1}, offenses: [Five Out, Elbow, Offense 1]}
