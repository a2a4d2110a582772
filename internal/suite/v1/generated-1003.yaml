extends: standard
name: generated-1003
core: {shot_clock: 10, timeouts: 3, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  violation_is_dead_ball: false
  offensive_foul_is_dead_ball: true
  common_foul_is_dead_ball: false
  timeout_renews_upkeep: true
  free_throw_rebounds_as_usual: false
  bonus_counts_defense_only: true
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [8, 7, 10, 14, 17, 19, 25], contested: [14, 13, 15, 17, 19, 20, 26], foul_up_to: [4, 4, 1, 1, 1, 1, 1], finishing_up_to: 1, read_range: 2}
rolls:
  pass: {number: 3, free_distance: 4, guarded: 1, guarded_at_rim: 3, steal_up_to: 5}
  drive: {number: 9, foul_up_to: 2, steal_margin: 9}
  screen: {number: 11}
  fake: {number: 14}
  steal: {number: 17, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 5}
  stamina: {effort: 5, fast_break: 9}
  run: {break_factor: 3, help: 2}
statuses: {tired_penalty: 2, cold_penalty: 2, cold_up_to: 2, hot_bonus: 1, hot_from: 19, rhythm_bonus: 4, set_strength: 2}
players:
  Point Guard: {speed: 3, finishing: 0, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 4}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 4, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 1, rebounding: 1, stamina: 2}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 1, rebounding: 3, stamina: 1}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 2, rebounding: 4, stamina: 0}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 1, rebounding: 0, stamina: 5}
  Bench Wing: {speed: 3, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 1, stamina: 1}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 1, defense: 2, rebounding: 4, stamina: 3}
  Player 1: {speed: 3, finishing: 3, shooting: 0, passing: 2, defense: 0, rebounding: 0, stamina: 2}
  Player 2: {speed: 3, finishing: 0, shooting: 3, passing: 1, defense: 1, rebounding: 0, stamina: 0}
  Player 3: {speed: 2, finishing: 3, shooting: 2, passing: 0, defense: 1, rebounding: 0, stamina: 3}
  Player 4: {speed: 3, finishing: 3, shooting: 1, passing: 0, defense: 4, rebounding: 5, stamina: 1}
  Player 5: {speed: 2, finishing: 4, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Player 6: {speed: 3, finishing: 0, shooting: 0, passing: 0, defense: 1, rebounding: 0, stamina: 2}
  Player 7: {speed: 3, finishing: 2, shooting: 2, passing: 2, defense: 2, rebounding: 0, stamina: 5}
  Player 8: {speed: 2, finishing: 2, shooting: 0, passing: 1, defense: 2, rebounding: 3, stamina: 3}
  Player 9: {speed: 4, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 1, stamina: 2}
  Player 10: {speed: 3, finishing: 1, shooting: 4, passing: 1, defense: 1, rebounding: 0, stamina: 2}
  Player 11: {speed: 3, finishing: 2, shooting: 2, passing: 2, defense: 1, rebounding: 1, stamina: 1}
  Player 12: {speed: 2, finishing: 1, shooting: 0, passing: 1, defense: 2, rebounding: 4, stamina: 0}
offenses:
  Spread: null
  Elbow: null
  Five Out: null
  Post: {pace: 6}
  Offense 1: {pace: 2, rebounds: 1, hexes: [[9, 13], [9, 7], [14, 0], [10, 12], [13, 1]]}
  Offense 2: {pace: 2, rebounds: -2, ball_handler: 3, hexes: [[9, 7], [13, 15], [13, 1], [13, 13], [14, 2]]}
defenses:
  2-3 Zone: null
  3-2 Zone: null
  Man: {rebounds: -2}
  Press: {pressure: 1, rebounds: 0}
fundamentals:
  Contest: {effects: [{effect: read, guess: shot, strength: 2}]}
  Cut Off: {effects: [{effect: read, guess: move, strength: 5}]}
cards:
  Step Back: {copies: 1}
  Post Up: null
  Slash: {copies: 3}
  Second Wind: {copies: 3}
  Take the Charge: {copies: 3}
  Box Out: {copies: 2}
  Card 1: {copies: 3, side: defense, effects: [{effect: read, guess: move, strength: 8}]}
  Card 2: {copies: 3, side: offense, effects: [{effect: dribble}]}
  Card 3: {copies: 3, side: offense, effects: [{effect: pass}, {effect: screen, bonus: 0}]}
  Card 4: {copies: 3, side: offense, effects: [{effect: dribble, hexes: 2}, {effect: shoot}]}
teams:
  Team 1: {roster: [Player 9, Player 1, Point Guard, Player 4, Player 8, Power Forward], deck: {Crossover: 3, Box Out: 0, Pick and Roll: 4}, offenses: [Offense 1]}
  Team 2: {roster: [Bench Guard, Player 6, Player 10, Player 2, Player 3, Bench Wing, Center, Bench Big], deck: {Catch and Shoot: 2, Alley-Oop: 0, Take the Charge: 0, Step Back: 4, Pick and Roll: 2, Chase Down: 4}}
  Team 3: {roster: [Player 1, Player 9, Shooting Guard, Player 3, Bench Big, Player 6, Player 10, Player 12, Bench Wing], deck: {Crossover: 2, Card 2: 4, Slash: 0, Take the Charge: 0, Catch and Shoot: 1}, defenses: [Man, Press]}
