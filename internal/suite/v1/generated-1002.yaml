extends: standard
name: generated-1002
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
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
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2, modifiers: {roll: shot, by: rivals, points: -1, if: {all: [{who: receiver, guarded: false}]}, uses: 1, per: game}}
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3, modifiers: {roll: drive, by: this_player, bonus: 2, if: {on_break: true}}}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3, modifiers: {roll: drive, by: this_player, bonus: 1, if: {at_rim: true}}}
  Player 1: {speed: 3, finishing: 0, shooting: 2, passing: 4, defense: 1, rebounding: 0, stamina: 1, modifiers: {roll: shot, by: this_player, bonus: -2, if: {all: [{who: rivals, guarded: false}]}}}
  Player 2: {speed: 3, finishing: 0, shooting: 3, passing: 4, defense: 1, rebounding: 0, stamina: 2}
  Player 3: {speed: 4, finishing: 3, shooting: 3, passing: 1, defense: 1, rebounding: 1, stamina: 2, triggers: {when: enters, by: this_player, if: {not: {not: {guarded: true}}}, effects: [{effect: move, from: hand, to: deck, count: 2}], per: period}}
  Player 4: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 1, rebounding: 3, stamina: 1}
  Player 5: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 3, rebounding: 3, stamina: 0}
  Player 6: {speed: 4, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 1, stamina: 3}
  Player 7: {speed: 3, finishing: 1, shooting: 0, passing: 1, defense: 2, rebounding: 1, stamina: 3}
  Player 8: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 4, rebounding: 2, stamina: 2}
  Player 9: {speed: 4, finishing: 1, shooting: 2, passing: 3, defense: 1, rebounding: 0, stamina: 2}
  Player 10: {speed: 3, finishing: 1, shooting: 4, passing: 1, defense: 1, rebounding: 0, stamina: 2}
  Player 11: {speed: 4, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 2, stamina: 1}
  Player 12: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 2, stamina: 1}
  Player 13: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 5, stamina: 1}
  Player 14: {speed: 2, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 3, modifiers: {roll: shot, by: this_player, bonus: 2, if: {not: {on_break: false}}}}
  Player 15: {speed: 3, finishing: 0, shooting: 1, passing: 1, defense: 1, rebounding: 1, stamina: 2}
  Player 16: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}
  Player 17: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 1}
  Player 18: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 0, rebounding: 0, stamina: 0}
  Player 19: {speed: 2, finishing: 2, shooting: 2, passing: 1, defense: 1, rebounding: 1, stamina: 0}
  Player 20: {speed: 2, finishing: 1, shooting: 0, passing: 1, defense: 2, rebounding: 3, stamina: 1, modifiers: {roll: any, by: teammates, bonus: 1}}
offenses:
  Spread: null
  Five Out: null
  Post: {triggers: {when: missed_free_throw, by: team, effects: [{effect: draw, count: 1, coach: own}], uses: 1, per: period}}
  Offense 1: {pace: 6, rebounds: 2, ball_handler: 3, hexes: [[12, 14], [12, 2], [9, 7], [10, 6], [14, 4]]}
  Offense 2: {pace: 2, rebounds: -1, hexes: [[9, 13], [12, 16], [14, 16], [13, 11], [12, 4]]}
defenses:
  Press: null
  3-2 Zone: null
  Man: {triggers: {when: make, by: rivals, if: {succeeded: true}, effects: [{effect: clear, statuses: [tired, cold], who: ball_defender}], uses: 1, per: period}}
  2-3 Zone: {modifiers: {roll: drive, by: rivals, bonus: -4, if: {rhythm: true}}}
cards:
  Card 1: {copies: 1, side: offense, needs: {all: [{max_rival_fouls: 4}]}, effects: [{effect: dribble}], triggers: {when: failed_drive, by: team, effects: [{effect: draw, count: 2, coach: own}], lasts: game, uses: 1}}
  Card 2: {copies: 1, side: defense, effects: [{effect: read, guess: pass, strength: 8}, {effect: give, statuses: tired, who: ball_defender}, {effect: clock, seconds: -3, clock: game, if: {three: false}}]}
  Card 3: {copies: 3, side: either, free: true, effects: [{effect: clock, seconds: 1, clock: shot}]}
  Card 4: {copies: 3, side: defense, effects: [{effect: read, guess: move, strength: 11}]}
  Card 5: {copies: 2, side: offense, needs: {min_distance: 4}, effects: [{effect: shoot, bonus: 2}], triggers: {when: fake, by: team, if: {rival_scheme: [Man, Offense 1, Offense 2]}, effects: [{effect: give, statuses: hot, who: ball_handler}], lasts: action, uses: 1}}
teams:
  Team 1: {roster: [Bench Guard, Player 1, Player 17, Player 11, Player 12, Player 7, Player 6, Player 8, Bench Wing], deck: {Chase Down: 3, Card 5: 0}, offenses: [Elbow, Post], defenses: [Man, 2-3 Zone]}
  Team 2: {roster: [Player 14, Player 9, Player 18, Player 4, Player 8, Player 11], deck: {Card 1: 4, Step Back: 0, Jump the Lane: 4, Chase Down: 2, Slash: 0}}
  Team 3: {roster: [Point Guard, Player 1, Player 19, Player 3, Player 8, Center], deck: {Double Team: 1}, offenses: [Elbow, Post]}
