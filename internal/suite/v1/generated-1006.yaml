extends: standard
name: generated-1006
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  timeout_renews_upkeep: true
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
  Player 1: {speed: 2, finishing: 2, shooting: 2, passing: 2, defense: 3, rebounding: 1, stamina: 2, modifiers: {roll: pass, by: teammates, bonus: 4, if: {min_distance: 3}}}
  Player 2: {speed: 3, finishing: 0, shooting: 4, passing: 2, defense: 2, rebounding: 0, stamina: 3}
  Player 3: {speed: 3, finishing: 3, shooting: 2, passing: 0, defense: 1, rebounding: 1, stamina: 2, modifiers: {roll: drive, by: this_player, bonus: 1}}
  Player 4: {speed: 3, finishing: 2, shooting: 1, passing: 1, defense: 3, rebounding: 3, stamina: 0}
  Player 5: {speed: 3, finishing: 3, shooting: 0, passing: 0, defense: 4, rebounding: 4, stamina: 1}
  Player 6: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 2, rebounding: 1, stamina: 2, modifiers: {roll: shot, by: opponent, bonus: -1}}
  Player 7: {speed: 2, finishing: 0, shooting: 3, passing: 0, defense: 2, rebounding: 0, stamina: 3}
  Player 8: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 1, stamina: 3}
  Player 9: {speed: 3, finishing: 2, shooting: 1, passing: 3, defense: 2, rebounding: 0, stamina: 0}
  Player 10: {speed: 3, finishing: 0, shooting: 2, passing: 1, defense: 2, rebounding: 0, stamina: 2}
  Player 11: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Player 12: {speed: 2, finishing: 1, shooting: 1, passing: 2, defense: 2, rebounding: 2, stamina: 3}
  Player 13: {speed: 2, finishing: 4, shooting: 0, passing: 1, defense: 3, rebounding: 5, stamina: 0, modifiers: {roll: drive, by: this_player, bonus: 4}}
  Player 14: {speed: 2, finishing: 2, shooting: 3, passing: 0, defense: 0, rebounding: 0, stamina: 2}
  Player 15: {speed: 4, finishing: 1, shooting: 1, passing: 1, defense: 2, rebounding: 2, stamina: 3, modifiers: {roll: rebound, by: this_player, bonus: 4}}
  Player 16: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 0, rebounding: 3, stamina: 4}
  Player 17: {speed: 3, finishing: 0, shooting: 2, passing: 4, defense: 1, rebounding: 0, stamina: 2}
  Player 18: {speed: 3, finishing: 1, shooting: 4, passing: 2, defense: 0, rebounding: 0, stamina: 2}
  Player 19: {speed: 4, finishing: 1, shooting: 2, passing: 2, defense: 2, rebounding: 2, stamina: 2}
  Player 20: {speed: 2, finishing: 1, shooting: 1, passing: 2, defense: 2, rebounding: 2, stamina: 1, triggers: {when: make, by: this_player, effects: [{effect: move, from: deck, to: hand, card: Take the Charge, count: 1}], uses: 2, per: game}}
offenses:
  Spread: {modifiers: {roll: rebound, by: team, reroll: true, uses: 2, per: possession}}
defenses:
  3-2 Zone: {modifiers: {roll: pass, by: rivals, bonus: -3}}
cards:
  Catch and Shoot: null
  Pick and Roll: null
  Post Up: null
  Card 1: {copies: 3, side: offense, needs: {min_distance: 2}, effects: [{effect: drive}, {effect: pass, bonus: 2}, {effect: shoot, bonus: 2}]}
  Card 2: {copies: 3, side: defense, modifiers: {roll: shot, by: rivals, bonus: -2, if: {three: true}, lasts: 2 possessions}}
  Card 3: {copies: 3, side: defense, when: rebound, by: team, effects: [{effect: give, statuses: hot, who: ball_defender}]}
  Card 4: {copies: 1, side: offense, free: true, modifiers: {roll: shot, by: anyone, bonus: 1, if: {scheme: [Man, Post, Elbow]}, lasts: possession}}
  Card 5: {copies: 2, side: offense, effects: [{effect: screen}, {effect: shoot, bonus: 0}]}
  Card 6: {copies: 1, side: defense, needs: {all: [{max_pass_length: 5}]}, effects: [{effect: read, guess: shot, strength: 9}, {effect: draw, count: 2, coach: own}]}
  Card 7: {copies: 2, side: defense, effects: [{effect: read, guess: shot, strength: 11, rebound: 4}]}
teams:
  Team 1: {roster: [Player 18, Player 2, Player 15, Bench Big, Center, Player 1], deck: {Box Out: 3, Card 6: 1, Card 5: 4}, offenses: [Elbow, Five Out, Post]}
  Team 2: {roster: [Point Guard, Player 19, Player 15, Player 3, Player 13, Player 16, Player 12, Bench Big, Player 1], deck: {Card 2: 1, Card 7: 0, Card 5: 0, Outlet: 1, Card 6: 2}, offenses: [Five Out, Post]}
  Team 3: {roster: [Player 15, Player 12, Player 4, Player 5, Player 8, Power Forward], deck: {Double Team: 4, Card 1: 4, Outlet: 1, Box Out: 3, Take the Charge: 4, Pump Fake: 2}, offenses: [Five Out, Spread]}
