extends: standard
name: generated-1010
core: {shot_clock: 8, timeouts: 2, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  basket_is_dead_ball: true
  period_start_is_dead_ball: true
  common_foul_is_dead_ball: true
  timeout_rearranges: true
  offense_first_after_break: false
  repeated_timeouts: true
  timeout_renews_upkeep: true
  free_throw_rebounds_as_usual: true
  only_clock_ends_break: false
  bonus_counts_defense_only: false
  timeout_keeps_read: false
shots: {points: [1, 1, 1, 1, 2, 2, 2], open: [7, 7, 9, 14, 18, 19, 25], contested: [12, 13, 14, 15, 20, 20, 25], foul_up_to: [4, 4, 1, 2, 1, 1, 1], finishing_up_to: 1, read_range: 2}
rolls:
  pass: {number: 4, free_distance: 5, guarded: 0, guarded_at_rim: 3, steal_up_to: 6}
  drive: {number: 9, foul_up_to: 1, steal_margin: 12}
  screen: {number: 16}
  fake: {number: 10}
  steal: {number: 17, foul_up_to: 5}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 9}
  stamina: {effort: 1, fast_break: 10}
  run: {break_factor: 2, help: 1}
statuses: {tired_penalty: 3, cold_penalty: 2, cold_up_to: 3, hot_bonus: 2, hot_from: 19, rhythm_bonus: 2, set_strength: 4}
players:
  Point Guard: {speed: 3, finishing: 0, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 3, finishing: 0, shooting: 3, passing: 2, defense: 0, rebounding: 1, stamina: 2}
  Small Forward: {speed: 4, finishing: 2, shooting: 0, passing: 1, defense: 0, rebounding: 1, stamina: 2}
  Power Forward: {speed: 2, finishing: 3, shooting: 2, passing: 0, defense: 2, rebounding: 3, stamina: 0}
  Center: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 0, shooting: 2, passing: 2, defense: 0, rebounding: 0, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 3, passing: 1, defense: 2, rebounding: 2, stamina: 5}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 1, rebounding: 3, stamina: 3}
  Player 1: {speed: 4, finishing: 2, shooting: 1, passing: 3, defense: 3, rebounding: 0, stamina: 3}
  Player 2: {speed: 3, finishing: 0, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
offenses:
  Post: {pace: 4}
  Spread: {pace: 3}
defenses:
  Man: {rebounds: 2}
  Press: {pressure: 3, rebounds: 1}
fundamentals:
  Contest: {effects: [{effect: read, guess: shot, strength: 3}]}
  Deny: {effects: [{effect: read, guess: pass, strength: 7}]}
cards:
  Catch and Shoot: null
  Pick and Roll: {copies: 2}
  Step Back: {copies: 2}
  Alley-Oop: {copies: 4}
  Post Up: {copies: 1}
  Pump Fake: {copies: 2}
  Slash: null
  Second Wind: null
  Block: null
  Jump the Lane: null
  Take the Charge: null
  Box Out: {copies: 3}
  Double Team: null
  Card 1: {copies: 2, side: defense, effects: [{effect: read, guess: pass, strength: 8}]}
  Card 2: {copies: 1, side: offense, effects: [{effect: cut}, {effect: pass, bonus: 4}]}
  Card 3: {copies: 2, side: defense, effects: [{effect: read, guess: move, strength: 6, charges: true}]}
  Card 4: {copies: 2, side: offense, effects: [{effect: screen, bonus: 7}, {effect: cut}]}
  Card 5: {copies: 2, side: offense, effects: [{effect: dribble, hexes: 2}]}
  Card 6: {copies: 2, side: offense, needs: {min_distance: 2}, effects: [{effect: drive, bonus: 6, hexes: 1}]}
  Card 7: {copies: 1, side: offense, effects: [{effect: screen, bonus: -1}, {effect: shoot, bonus: 1}]}
  Card 8: {copies: 3, side: offense, effects: [{effect: pass}, {effect: cut}, {effect: pass}]}
  Card 9: {copies: 3, side: offense, effects: [{effect: dribble}]}
  Card 10: {copies: 3, side: offense, effects: [{effect: shoot, bonus: 2}]}
  Card 11: {copies: 1, side: offense, needs: {min_distance: 2}, effects: [{effect: drive, bonus: 1}, {effect: shoot, bonus: 2}]}
  Card 12: {copies: 2, side: offense, effects: [{effect: pass, bonus: 1}]}
  Card 13: {copies: 1, side: defense, effects: [{effect: read, guess: shot, strength: 10}]}
  Card 14: {copies: 2, side: defense, needs: {defender_off_ball: true, or_beaten_defender: true}, effects: [{effect: clear, statuses: [beaten]}, {effect: help}]}
  Card 15: {copies: 2, side: offense, needs: {min_distance: 2}, effects: [{effect: drive, bonus: 0}, {effect: shoot}]}
