extends: standard
name: generated-1004
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  period_start_is_dead_ball: true
  offensive_foul_is_dead_ball: false
  timeout_rearranges: false
  only_clock_ends_break: false
  timeout_keeps_read: false
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [5, 5, 8, 12, 15, 16, 23], contested: [11, 9, 13, 14, 17, 17, 24], foul_up_to: [3, 4, 1, 0, 1, 1, 1], finishing_up_to: 1, read_range: 2}
rolls:
  pass: {number: 3, free_distance: 4, guarded: 1, guarded_at_rim: 0, steal_up_to: 10}
  drive: {number: 9, foul_up_to: 2, steal_margin: 9}
  screen: {number: 16}
  fake: {number: 14}
  steal: {number: 18, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 1, defense_bonus: 5}
  stamina: {effort: 5, fast_break: 10}
  run: {break_factor: 2, help: 2}
statuses: {tired_penalty: 2, cold_penalty: 2, cold_up_to: 2, hot_bonus: 2, hot_from: 19, rhythm_bonus: 2, set_strength: 2}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 4}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Power Forward: {speed: 2, finishing: 2, shooting: 3, passing: 1, defense: 2, rebounding: 5, stamina: 1}
  Center: {speed: 3, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 3, rebounding: 3, stamina: 3}
  Player 1: {speed: 3, finishing: 1, shooting: 1, passing: 4, defense: 2, rebounding: 0, stamina: 2}
  Player 2: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 2, rebounding: 1, stamina: 2}
  Player 3: {speed: 2, finishing: 2, shooting: 3, passing: 1, defense: 2, rebounding: 1, stamina: 0}
  Player 4: {speed: 2, finishing: 1, shooting: 0, passing: 3, defense: 2, rebounding: 2, stamina: 0}
  Player 5: {speed: 3, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 0}
  Player 6: {speed: 3, finishing: 1, shooting: 1, passing: 1, defense: 0, rebounding: 1, stamina: 3}
  Player 7: {speed: 3, finishing: 1, shooting: 3, passing: 1, defense: 1, rebounding: 2, stamina: 5}
  Player 8: {speed: 2, finishing: 2, shooting: 0, passing: 1, defense: 2, rebounding: 3, stamina: 2}
  Player 9: {speed: 2, finishing: 1, shooting: 2, passing: 3, defense: 1, rebounding: 0, stamina: 4}
  Player 10: {speed: 2, finishing: 0, shooting: 1, passing: 0, defense: 1, rebounding: 0, stamina: 3}
  Player 11: {speed: 3, finishing: 1, shooting: 3, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Player 12: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 3, rebounding: 3, stamina: 3}
  Player 13: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 2, rebounding: 4, stamina: 1}
  Player 14: {speed: 4, finishing: 3, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 4}
  Player 15: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 1, rebounding: 1, stamina: 3}
  Player 16: {speed: 2, finishing: 3, shooting: 1, passing: 0, defense: 2, rebounding: 3, stamina: 3}
  Player 17: {speed: 4, finishing: 1, shooting: 2, passing: 3, defense: 1, rebounding: 1, stamina: 4}
  Player 18: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 0, rebounding: 0, stamina: 4}
  Player 19: {speed: 3, finishing: 2, shooting: 2, passing: 2, defense: 2, rebounding: 1, stamina: 1}
  Player 20: {speed: 3, finishing: 3, shooting: 1, passing: 1, defense: 2, rebounding: 4, stamina: 1}
offenses:
  Post: {pace: 6}
  Spread: {rebounds: -1}
defenses:
  Man: {pressure: 2}
  Defense 1: {style: man, sag: false, pressure: 0, rebounds: 1}
fundamentals:
  Cut Off: {effects: [{effect: read, guess: move, strength: 3}]}
cards:
  Catch and Shoot: null
  Outlet: null
  Alley-Oop: null
  Post Up: null
  Pump Fake: {copies: 4}
  Slash: {copies: 4}
  Block: null
  Jump the Lane: null
  Take the Charge: null
  Box Out: null
  Double Team: null
  Card 1: {copies: 1, side: offense, effects: [{effect: screen}, {effect: cut, hexes: 2}]}
  Card 2: {copies: 3, side: offense, effects: [{effect: pass, bonus: 0}, {effect: cut}]}
  Card 3: {copies: 1, side: offense, needs: {guarded: true}, effects: [{effect: fake, bonus: 6}]}
  Card 4: {copies: 3, side: defense, effects: [{effect: read, guess: shot, strength: 5}]}
  Card 5: {copies: 3, side: offense, effects: [{effect: pass, bonus: 1}, {effect: shoot}]}
  Card 6: {copies: 2, side: offense, effects: [{effect: pass, bonus: 1}, {effect: cut}, {effect: pass}]}
  Card 7: {copies: 2, side: offense, needs: {min_distance: 2}, effects: [{effect: drive}, {effect: pass, bonus: 1}, {effect: shoot, bonus: 0}]}
  Card 8: {copies: 3, side: defense, effects: [{effect: read, guess: shot, strength: 5}, {effect: read, guess: pass, strength: 3}]}
  Card 9: {copies: 2, side: defense, needs: {defender_within: 1}, effects: [{effect: steal, bonus: 4, safe: true}]}
  Card 10: {copies: 3, side: offense, needs: {min_distance: 2}, effects: [{effect: drive, bonus: 5}, {effect: pass, bonus: 4}]}
teams:
  home: {roster: [Player 1, Player 11, Player 19, Player 16, Player 13], deck: {Card 8: 4, Card 9: 3, Card 7: 1, Pump Fake: 2, Card 10: 0, Step Back: 3}, offenses: [Post, Five Out]}
  away: {roster: [Point Guard, Player 18, Bench Wing, Player 12, Center, Player 11, Shooting Guard, Player 3, Player 5], offenses: [Five Out, Spread, Post]}
