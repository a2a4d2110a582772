extends: standard
name: generated-1005
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  free_throw_rebounds_as_usual: false
  only_clock_ends_break: true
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
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}
  Player 1: {speed: 3, finishing: 1, shooting: 2, passing: 4, defense: 3, rebounding: 0, stamina: 2}
  Player 2: {speed: 3, finishing: 0, shooting: 3, passing: 2, defense: 0, rebounding: 0, stamina: 3}
  Player 3: {speed: 2, finishing: 2, shooting: 3, passing: 1, defense: 1, rebounding: 2, stamina: 0}
  Player 4: {speed: 2, finishing: 2, shooting: 3, passing: 1, defense: 3, rebounding: 2, stamina: 1}
  Player 5: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 5, stamina: 1}
  Player 6: {speed: 3, finishing: 0, shooting: 3, passing: 2, defense: 2, rebounding: 0, stamina: 5}
cards:
  Card 1: {copies: 1, side: offense, needs: {min_distance: 2}, effects: [{effect: drive}, {effect: pass}]}
  Card 2: {copies: 2, side: defense, needs: {defender_off_ball: true, or_beaten_defender: true}, effects: [{effect: clear, statuses: [beaten]}, {effect: help, hexes: 3}]}
  Card 3: {copies: 3, side: defense, needs: {defender_within: 1}, effects: [{effect: steal, bonus: 4, safe: false}]}
  Card 4: {copies: 2, side: defense, effects: [{effect: read, guess: shot, strength: 5}]}
teams:
  Team 1: {roster: [Player 1, Player 6, Player 2, Player 3, Center, Power Forward, Bench Guard], deck: {Card 3: 4, Pump Fake: 2, Outlet: 3, Card 4: 3, Second Wind: 4}, offenses: [Spread], defenses: [Press, 3-2 Zone, 2-3 Zone]}
  Team 2: {roster: [Bench Guard, Player 1, Shooting Guard, Player 3, Small Forward, Point Guard, Center, Bench Big, Bench Wing]}
  Team 3: {roster: [Player 1, Player 2, Player 3, Power Forward, Player 5], offenses: [Spread, Post, Five Out]}
  Team 4: {roster: [Point Guard, Player 3, Bench Wing, Player 5, Center, Player 6, Shooting Guard, Bench Guard], deck: {Box Out: 3, Card 4: 2}, offenses: [Spread, Post, Elbow], defenses: [Press]}
  Team 5: {roster: [Point Guard, Small Forward, Player 4, Power Forward, Center], deck: {Catch and Shoot: 3}}
