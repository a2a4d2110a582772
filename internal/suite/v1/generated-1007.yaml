extends: standard
name: generated-1007
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  offensive_foul_is_dead_ball: true
  only_clock_ends_break: false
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
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2, modifiers: {roll: steal, by: this_player, bonus: 1}}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1, modifiers: {roll: drive, by: this_player, reroll: true, uses: 1, per: game}}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3, modifiers: {roll: shot, by: this_player, bonus: 1, if: {not: {max_slot: 4}}}}
  Player 1: {speed: 3, finishing: 0, shooting: 2, passing: 2, defense: 2, rebounding: 0, stamina: 1}
  Player 2: {speed: 2, finishing: 0, shooting: 4, passing: 2, defense: 1, rebounding: 1, stamina: 3}
  Player 3: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 2, stamina: 2}
  Player 4: {speed: 3, finishing: 2, shooting: 1, passing: 1, defense: 3, rebounding: 3, stamina: 0}
  Player 5: {speed: 3, finishing: 4, shooting: 1, passing: 0, defense: 4, rebounding: 4, stamina: 3, modifiers: {roll: pass, by: opponent, bonus: 1}}
  Player 6: {speed: 4, finishing: 1, shooting: 2, passing: 1, defense: 1, rebounding: 1, stamina: 3, modifiers: {roll: rebound, by: teammates, bonus: 2, if: {rhythm: true}, uses: 1, per: game}}
  Player 7: {speed: 2, finishing: 1, shooting: 2, passing: 2, defense: 2, rebounding: 1, stamina: 1}
  Player 8: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 2, rebounding: 4, stamina: 3}
  Player 9: {speed: 3, finishing: 0, shooting: 3, passing: 4, defense: 2, rebounding: 0, stamina: 2}
  Player 10: {speed: 2, finishing: 0, shooting: 2, passing: 0, defense: 3, rebounding: 1, stamina: 4}
  Player 11: {speed: 4, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2, triggers: {when: make, by: this_player, effects: [{effect: give, statuses: beaten, who: ball_defender}], uses: 1, per: period}}
  Player 12: {speed: 2, finishing: 2, shooting: 0, passing: 1, defense: 1, rebounding: 2, stamina: 1}
offenses:
  Elbow: null
  Five Out: null
  Offense 1: {pace: 2, rebounds: -2, ball_handler: 1, hexes: [[10, 8], [10, 14], [11, 11], [11, 5], [10, 4]]}
  Offense 2: {pace: 4, rebounds: 0, hexes: [[11, 13], [11, 3], [11, 9], [12, 8], [14, 12]]}
cards:
  Pick and Roll: null
  Double Team: null
  Card 1: {copies: 3, side: offense, needs: {all: [{all: [{who: ball_defender, guarded: false}]}]}, effects: [{effect: dribble}]}
  Card 2: {copies: 1, side: offense, effects: [{effect: pass, bonus: 3}, {effect: cut}]}
  Card 3: {copies: 2, side: defense, effects: [{effect: read, guess: pass, strength: 5}]}
  Card 4: {copies: 3, side: offense, effects: [{effect: pass, bonus: -1}, {effect: screen, bonus: -1, if: {min_natural: 10}}], modifiers: {roll: shot, by: team, bonus: 3}}
  Card 5: {copies: 3, modes: {Mode 1: {side: offense, effects: [{effect: clock, seconds: 1, clock: shot}, {effect: dribble}, {effect: shoot}]}, Mode 2: {side: defense, free: true, modifiers: {roll: shot, by: chosen_rival, bonus: -3, uses: 1}}}}
  Card 6: {copies: 1, side: offense, effects: [{effect: dribble, hexes: 2}, {effect: shoot}, {effect: give, statuses: cold, who: ball_defender, if: {min_natural: 16}}]}
  Card 7: {copies: 2, side: offense, effects: [{effect: discard, count: 2, coach: rival}, {effect: screen, for: second}, {effect: pass, bonus: 2, to: second}, {effect: clock, seconds: 3, clock: shot, if: {min_period: 3}}]}
  Card 8: {copies: 2, side: defense, needs: {all: [{not: {guarded: true}}]}, effects: [{effect: draw, count: 1, coach: own}]}
  Card 9: {copies: 2, side: offense, effects: [{effect: draw, count: 2, coach: rival}, {effect: screen, for: second}, {effect: pass, reroll: true, to: second}], modifiers: {roll: loose_ball, by: team, bonus: 3, lasts: possession}}
teams:
  Team 1: {roster: [Player 9, Point Guard, Shooting Guard, Small Forward, Bench Big, Player 8, Player 7], deck: {Jump the Lane: 3, Card 5: 3, Post Up: 1, Card 1: 4, Card 4: 3, Chase Down: 3}, defenses: [Press, 3-2 Zone, Man]}
  Team 2: {roster: [Bench Guard, Player 10, Shooting Guard, Player 7, Player 4, Player 8, Player 11, Player 12], deck: {Card 8: 2, Crossover: 4, Slash: 3}, offenses: [Offense 1, Post, Spread], defenses: [Man]}
  Team 3: {roster: [Player 10, Bench Wing, Player 7, Center, Player 5, Small Forward, Player 8], deck: {Catch and Shoot: 1, Block: 2, Crossover: 4}}
  Team 4: {roster: [Player 1, Player 11, Bench Wing, Small Forward, Player 5, Player 4], deck: {Block: 3, Crossover: 2, Card 6: 4, Card 9: 4}}
