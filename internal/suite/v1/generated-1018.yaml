extends: standard
name: generated-1018
core: {shot_clock: 9, timeouts: 1, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  basket_is_dead_ball: true
  offensive_foul_is_dead_ball: true
  offense_first_after_break: true
  timeout_before_free_throws: true
  repeated_timeouts: false
  only_clock_ends_break: true
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [7, 7, 9, 14, 17, 19, 25], contested: [13, 13, 14, 17, 19, 20, 27], foul_up_to: [4, 4, 1, 1, 0, 1, 1], finishing_up_to: 1, read_range: 3}
rolls:
  pass: {number: 3, free_distance: 4, guarded: 2, guarded_at_rim: 3, steal_up_to: 10}
  drive: {number: 9, foul_up_to: 2, steal_margin: 9}
  screen: {number: 16}
  fake: {number: 14}
  steal: {number: 18, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 2, defense_bonus: 9}
  stamina: {effort: 5, fast_break: 3}
  run: {break_factor: 2, help: 2}
statuses: {tired_penalty: 3, cold_penalty: 2, cold_up_to: 3, hot_bonus: 3, hot_from: 19, rhythm_bonus: 2, set_strength: 2}
custom_statuses:
  Status 1: {modifiers: {roll: shot, by: opponent, bonus: 2}, until: [completed_pass, miss]}
  Status 2: {modifiers: {roll: drive, by: this_player, bonus: -1}}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 3, passing: 3, defense: 1, rebounding: 0, stamina: 0}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 4, shooting: 1, passing: 1, defense: 1, rebounding: 1, stamina: 2}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 3, triggers: {when: foul, by: this_player, if: {on_break: true}, effects: [{effect: discard, count: 2, coach: rival}], uses: 1, per: period}}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 1, stamina: 2}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 2, rebounding: 0, stamina: 1}
  Bench Big: {speed: 2, finishing: 3, shooting: 1, passing: 0, defense: 2, rebounding: 3, stamina: 3}
  Player 1: {speed: 3, finishing: 3, shooting: 1, passing: 4, defense: 4, rebounding: 1, stamina: 3, modifiers: {roll: drive, by: teammates, bonus: 4, if: {rival_scheme: [2-3 Zone, Offense 1, Offense 2]}}}
  Player 2: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 0, stamina: 2, modifiers: {roll: rebound, by: this_player, bonus: -3}}
  Player 3: {speed: 4, finishing: 1, shooting: 2, passing: 2, defense: 2, rebounding: 1, stamina: 2}
  Player 4: {speed: 2, finishing: 1, shooting: 0, passing: 2, defense: 2, rebounding: 3, stamina: 0}
  Player 5: {speed: 3, finishing: 3, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 1}
  Player 6: {speed: 2, finishing: 2, shooting: 2, passing: 1, defense: 1, rebounding: 0, stamina: 3}
  Player 7: {speed: 4, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 2, stamina: 2}
  Player 8: {speed: 3, finishing: 4, shooting: 0, passing: 1, defense: 2, rebounding: 5, stamina: 2}
  Player 9: {speed: 3, finishing: 1, shooting: 1, passing: 3, defense: 2, rebounding: 0, stamina: 0}
  Player 10: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 0, rebounding: 1, stamina: 1}
  Player 11: {speed: 3, finishing: 0, shooting: 4, passing: 1, defense: 2, rebounding: 0, stamina: 2}
  Player 12: {speed: 2, finishing: 0, shooting: 2, passing: 2, defense: 1, rebounding: 2, stamina: 1}
offenses:
  Spread: {pace: 4}
  Elbow: {pace: 2, modifiers: {roll: pass, by: team, reroll: true, uses: 2, per: game}}
  Offense 1: {pace: 5, rebounds: 2, hexes: [[9, 3], [12, 0], [14, 0], [14, 16], [13, 1]]}
  Offense 2: {pace: 4, rebounds: 0, ball_handler: 1, hexes: [[9, 11], [9, 5], [11, 15], [13, 3], [10, 4]]}
defenses:
  Man: {pressure: 0}
  Press: {pressure: 1, modifiers: {roll: shot, by: rivals, bonus: -2, if: {max_distance: 4}}}
  3-2 Zone: {pressure: 1, modifiers: {roll: shot, by: rivals, bonus: -2, if: {min_game_clock: 10}, uses: 1, per: period}}
fundamentals:
  Cut Off: {effects: [{effect: read, guess: move, strength: 6}]}
cards:
  Catch and Shoot: {copies: 4}
  Crossover: {copies: 1}
  Outlet: {copies: 4}
  Pump Fake: {copies: 1}
  Block: {copies: 1}
  Jump the Lane: {copies: 2}
  Card 1: {copies: 1, side: offense, free: true, effects: [{effect: clock, seconds: 1, clock: shot}]}
  Card 2: {copies: 1, side: defense, effects: [{effect: give, statuses: hot, who: ball_defender}]}
  Card 3: {copies: 3, side: offense, needs: {who: teammate, min_shooting: 2}, effects: [{effect: pass, bonus: -1}, {effect: cut, if: {max_natural: 13}}, {effect: pass, bonus: -1}]}
  Card 4: {copies: 3, side: offense, effects: [{effect: screen, bonus: 6}, {effect: drive, bonus: 4}]}
  Card 5: {copies: 1, side: either, free: true, effects: [{effect: clock, seconds: 2, clock: shot}]}
  Card 6: {copies: 2, modes: {Mode 1: {side: defense, effects: [{effect: read, guess: move, strength: 5}, {effect: read, guess: shot, strength: 5}], modifiers: {roll: drive, by: rivals, bonus: -6}}, Mode 2: {side: offense, needs: {min_distance: 2}, effects: [{effect: drive}]}, Mode 3: {side: offense, effects: [{effect: pass, bonus: 3}, {effect: cut, to: ball}], modifiers: {roll: steal, by: rivals, bonus: -1, lasts: next_action}}}}
  Card 7: {copies: 3, modes: {Mode 1: {side: offense, effects: [{effect: pass, bonus: 2}, {effect: shoot, bonus: 1, if: {succeeded: true}}]}, Mode 2: {side: offense, needs: {guarded: true}, effects: [{effect: fake, bonus: 4}, {effect: draw, count: 1, coach: own}]}, Mode 3: {side: offense, free: true, effects: [{effect: clear, statuses: [tired, cold, Status 1, Status 2], who: ball_handler}]}}}
  Card 8: {copies: 3, side: offense, effects: [{effect: screen, bonus: 7}, {effect: cut, hexes: 2}, {effect: pass, bonus: 2}]}
teams:
  home: {roster: [Player 10, Player 2, Shooting Guard, Small Forward, Bench Wing], deck: {Crossover: 2}}
  away: {roster: [Point Guard, Player 6, Player 2, Shooting Guard, Player 8, Player 4]}
