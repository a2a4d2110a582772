extends: standard
name: generated-1017
core: {shot_clock: 3, timeouts: 3, hand_size: 8, bonus_fouls: 2}
periods: {count: 4, seconds: 48}
switches:
  basket_is_dead_ball: false
  violation_is_dead_ball: true
  offensive_foul_is_dead_ball: true
  common_foul_is_dead_ball: true
  fouls_reset_each_period: true
  timeout_rearranges: true
  offense_first_after_break: false
  timeout_renews_upkeep: true
  free_throw_rebounds_as_usual: false
  only_clock_ends_break: true
  timeout_keeps_read: true
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [5, 4, 8, 12, 15, 18, 22], contested: [10, 8, 13, 14, 17, 19, 25], foul_up_to: [4, 4, 1, 1, 1, 1, 1], finishing_up_to: 1, read_range: 3}
rolls:
  pass: {number: 3, free_distance: 4, guarded: 1, guarded_at_rim: 3, steal_up_to: 16}
  drive: {number: 9, foul_up_to: 2, steal_margin: 9}
  screen: {number: 16}
  fake: {number: 14}
  steal: {number: 16, foul_up_to: 1}
  rebound: {out_up_to: 0, per_hex: 3, defense_bonus: 5}
  stamina: {effort: 5, fast_break: 3}
  run: {break_factor: 2, help: 2}
statuses: {tired_penalty: 0, cold_penalty: 2, cold_up_to: 2, hot_bonus: 2, hot_from: 19, rhythm_bonus: 0, set_strength: 2}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 0}
  Shooting Guard: {speed: 3, finishing: 2, shooting: 3, passing: 1, defense: 1, rebounding: 0, stamina: 2}
  Small Forward: {speed: 4, finishing: 3, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2}
  Power Forward: {speed: 3, finishing: 4, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 1, modifiers: {roll: fake, by: this_player, bonus: 2, if: {all: [{min_fouls: 4}, {three: false}]}}}
  Center: {speed: 3, finishing: 3, shooting: 1, passing: 0, defense: 4, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 0, shooting: 1, passing: 2, defense: 1, rebounding: 0, stamina: 3}
  Bench Wing: {speed: 3, finishing: 1, shooting: 3, passing: 1, defense: 3, rebounding: 0, stamina: 3}
  Bench Big: {speed: 2, finishing: 1, shooting: 0, passing: 2, defense: 0, rebounding: 3, stamina: 4}
  Player 1: {speed: 3, finishing: 0, shooting: 1, passing: 2, defense: 2, rebounding: 0, stamina: 2}
  Player 2: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 0, rebounding: 0, stamina: 2}
  Player 3: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 1, stamina: 2, triggers: {when: make, by: this_player, effects: [{effect: move, from: deck, to: discards, count: 2}], uses: 1, per: period}}
  Player 4: {speed: 3, finishing: 1, shooting: 0, passing: 1, defense: 2, rebounding: 3, stamina: 0}
  Player 5: {speed: 2, finishing: 4, shooting: 0, passing: 0, defense: 3, rebounding: 5, stamina: 1}
  Player 6: {speed: 4, finishing: 1, shooting: 2, passing: 2, defense: 0, rebounding: 0, stamina: 1}
  Player 7: {speed: 3, finishing: 2, shooting: 2, passing: 0, defense: 3, rebounding: 1, stamina: 3}
  Player 8: {speed: 3, finishing: 1, shooting: 0, passing: 1, defense: 2, rebounding: 3, stamina: 5, modifiers: {roll: drive, by: this_player, bonus: -3}}
  Player 9: {speed: 3, finishing: 1, shooting: 3, passing: 4, defense: 2, rebounding: 0, stamina: 2}
  Player 10: {speed: 4, finishing: 0, shooting: 3, passing: 1, defense: 1, rebounding: 0, stamina: 1}
  Player 11: {speed: 4, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3}
  Player 12: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 3, rebounding: 3, stamina: 1, modifiers: {roll: steal, by: this_player, bonus: 4, if: {any: [{max_speed: 2}, {rival_scheme: [Defense 1, 3-2 Zone, Spread]}]}}}
  Player 13: {speed: 3, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 5, stamina: 3}
  Player 14: {speed: 4, finishing: 1, shooting: 0, passing: 4, defense: 1, rebounding: 2, stamina: 3, modifiers: {roll: drive, by: teammates, bonus: 1, if: {three: false}}}
  Player 15: {speed: 3, finishing: 0, shooting: 2, passing: 1, defense: 0, rebounding: 2, stamina: 5, modifiers: {roll: drive, by: this_player, bonus: 2}}
  Player 16: {speed: 2, finishing: 1, shooting: 0, passing: 0, defense: 1, rebounding: 3, stamina: 5}
  Player 17: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 2, rebounding: 1, stamina: 2}
  Player 18: {speed: 4, finishing: 2, shooting: 3, passing: 1, defense: 1, rebounding: 0, stamina: 1, triggers: {when: failed_screen, by: this_player, effects: [{effect: draw, count: 1, coach: own}], per: game}}
  Player 19: {speed: 2, finishing: 3, shooting: 2, passing: 0, defense: 2, rebounding: 1, stamina: 2}
  Player 20: {speed: 2, finishing: 2, shooting: 0, passing: 1, defense: 1, rebounding: 3, stamina: 0, triggers: {when: steal, by: this_player, modifiers: {roll: steal, by: this_player, bonus: 1, if: {any: [{max_seconds_left: 21}, {max_discards: 5}]}, lasts: period}, uses: 1, per: possession}}
offenses:
  Post: {pace: 5, rebounds: 3, modifiers: {roll: rebound, by: anyone, bonus: 1}}
  Spread: {pace: 2}
  Elbow: {pace: 6, triggers: {when: won_fake, by: team, modifiers: {roll: pass, by: team, bonus: 5, if: {all: [{who: actor, at_rim: true}]}, lasts: 3 actions}, per: period}}
  Five Out: {pace: 4, modifiers: {roll: shot, by: team, bonus: 2}}
  Offense 1: {pace: 4, rebounds: 0, hexes: [[14, 16], [10, 12], [12, 16], [12, 8], [13, 5]]}
  Offense 2: {pace: 2, rebounds: 3, hexes: [[12, 16], [9, 3], [9, 5], [12, 4], [13, 1]], modifiers: {roll: drive, by: team, bonus: 1}}
defenses:
  2-3 Zone: null
  Man: {rebounds: 0}
  Press: {rebounds: 1}
  Defense 1: {style: zone, anchors: [[12, 10], [13, 13], [13, 11], [14, 12], [14, 6]], pressure: -1, rebounds: 2, modifiers: {roll: steal, by: team, bonus: 1}}
fundamentals:
  Contest: {effects: [{effect: read, guess: shot, strength: 6}]}
  Cut Off: {effects: [{effect: read, guess: move, strength: 5}]}
  Help: null
cards:
  Pick and Roll: {copies: 1}
  Step Back: null
  Alley-Oop: {copies: 4}
  Pump Fake: null
  Slash: null
  Second Wind: null
  Jump the Lane: {copies: 2}
  Take the Charge: null
  Box Out: {copies: 1}
  Double Team: null
  Chase Down: {copies: 2}
  Card 1: {copies: 2, side: offense, effects: [{effect: dribble}, {effect: shoot, bonus: 0}]}
  Card 2: {copies: 2, side: offense, effects: [{effect: screen}, {effect: cut}, {effect: move, from: discards, to: hand, count: 1}]}
  Card 3: {copies: 3, side: offense, needs: {min_distance: 2}, effects: [{effect: drive, bonus: 4}, {effect: pass}, {effect: shoot}]}
  Card 4: {copies: 1, side: defense, needs: {defender_within: 3}, effects: [{effect: help}, {effect: steal, bonus: 3, safe: true, reroll: true}]}
  Card 5: {copies: 2, side: offense, needs: {teammate_min_distance: 2}, effects: [{effect: cut, to: ball}, {effect: pass}, {effect: shoot, bonus: -1}]}
  Card 6: {copies: 1, side: offense, needs: {all: [{three: true}]}, effects: [{effect: screen, bonus: 3}, {effect: shoot, bonus: 1}]}
  Card 7: {copies: 1, side: defense, effects: [{effect: read, guess: shot, strength: 6}, {effect: discard, count: 2, coach: own}]}
  Card 8: {copies: 1, modes: {Mode 1: {side: defense, free: true, when: shot, if: {max_timeouts: 1}, modifiers: {roll: shot, bonus: -3}}, Mode 2: {side: defense, free: true, modifiers: {roll: shot, by: rivals, reroll: true, lasts: 3 actions, uses: 1}}, Mode 3: {side: defense, effects: [{effect: read, guess: shot, strength: 4}, {effect: read, guess: move, strength: 5}, {effect: clear, statuses: [tired, cold], who: team}]}}}
  Card 9: {copies: 3, side: offense, free: true, effects: [{effect: give, statuses: cold, who: chosen_rival}], modifiers: {roll: free_throw, by: team, bonus: 6, if: {any: [{status: tired}, {set: true}]}, lasts: period}}
  Card 10: {copies: 1, side: offense, effects: [{effect: pass, bonus: 0}, {effect: cut}, {effect: pass}, {effect: move, from: discards, to: hand, count: 1}]}
  Card 11: {copies: 2, side: defense, needs: {defender_off_ball: true, or_beaten_defender: true}, effects: [{effect: give, statuses: tired, who: ball_defender}, {effect: clear, statuses: [beaten]}, {effect: help, to: ball}]}
  Card 12: {copies: 3, side: offense, effects: [{effect: pass, bonus: 0}], triggers: {when: enters, by: team, modifiers: {roll: drive, by: team, reroll: true, if: {rival_scheme: [Five Out, Elbow, 3-2 Zone]}, lasts: possession, uses: 1}, lasts: period, uses: 1}}
teams:
  Team 1: {roster: [Shooting Guard, Player 18, Player 19, Bench Big, Player 5, Player 16], deck: {Alley-Oop: 3, Pick and Roll: 3, Card 3: 2}, offenses: [Spread, Offense 2, Post]}
  Team 2: {roster: [Player 9, Player 19, Player 3, Power Forward, Center], deck: {Jump the Lane: 0, Alley-Oop: 1, Card 5: 2, Block: 1, Catch and Shoot: 3}}
  Team 3: {roster: [Player 9, Player 6, Small Forward, Player 7, Player 20, Player 4], deck: {Crossover: 4, Card 4: 1, Chase Down: 2, Card 1: 1}, defenses: [3-2 Zone, Press, Defense 1]}
