extends: standard
name: generated-1009
core: {shot_clock: 8, timeouts: 3, hand_size: 11, bonus_fouls: 5}
periods: {count: 4, seconds: 66}
switches:
  violation_is_dead_ball: false
  offensive_foul_is_dead_ball: true
  common_foul_is_dead_ball: false
  offense_first_after_break: false
  timeout_before_free_throws: false
  repeated_timeouts: false
  timeout_renews_upkeep: false
  free_throw_rebounds_as_usual: true
  only_clock_ends_break: true
  bonus_counts_defense_only: false
shots: {points: [2, 2, 2, 2, 3, 3, 3], open: [6, 5, 9, 13, 14, 18, 23], contested: [12, 9, 14, 14, 17, 19, 24], foul_up_to: [4, 5, 0, 1, 1, 1, 1], finishing_up_to: 2, read_range: 1}
rolls:
  pass: {number: 3, free_distance: 3, guarded: 1, guarded_at_rim: 2, steal_up_to: 5}
  drive: {number: 9, foul_up_to: 3, steal_margin: 9}
  screen: {number: 12}
  fake: {number: 9}
  steal: {number: 15, foul_up_to: 4}
  rebound: {out_up_to: 3, per_hex: 1, defense_bonus: 2}
  stamina: {effort: 5, fast_break: 10}
  run: {break_factor: 2, help: 2}
statuses: {tired_penalty: 4, cold_penalty: 2, cold_up_to: 4, hot_bonus: 2, hot_from: 21, rhythm_bonus: 2, set_strength: 2}
custom_statuses:
  Status 1: {modifiers: {roll: pass, by: this_player, bonus: -3, if: {not: {guarded: true}}}}
players:
  Point Guard: {speed: 4, finishing: 1, shooting: 2, passing: 2, defense: 2, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 3, finishing: 0, shooting: 3, passing: 2, defense: 2, rebounding: 0, stamina: 0, triggers: {when: turnover, by: this_player, if: {on_break: true}, effects: [{effect: draw, count: 1, coach: own}], uses: 2, per: period}}
  Small Forward: {speed: 3, finishing: 1, shooting: 3, passing: 1, defense: 1, rebounding: 2, stamina: 2, modifiers: {roll: drive, by: this_player, bonus: 4, if: {on_break: true}}}
  Power Forward: {speed: 2, finishing: 1, shooting: 1, passing: 2, defense: 3, rebounding: 3, stamina: 1, triggers: {when: steal, by: this_player, effects: [{effect: clock, seconds: 1, clock: shot}], uses: 1, per: period}}
  Center: {speed: 2, finishing: 4, shooting: 2, passing: 0, defense: 2, rebounding: 6, stamina: 1, modifiers: {roll: free_throw, by: rivals, bonus: -3, uses: 1, per: game}}
  Bench Guard: {speed: 4, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 2, stamina: 3}
  Bench Wing: {speed: 4, finishing: 2, shooting: 1, passing: 2, defense: 2, rebounding: 2, stamina: 5}
  Bench Big: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}
  Player 1: {speed: 4, finishing: 0, shooting: 3, passing: 2, defense: 2, rebounding: 1, stamina: 3, triggers: {when: reach, by: this_player, if: {rival_scheme: [Press, 3-2 Zone, 2-3 Zone]}, effects: [{effect: give, statuses: beaten, who: ball_defender}], uses: 2, per: game}}
  Player 2: {speed: 4, finishing: 0, shooting: 4, passing: 2, defense: 1, rebounding: 0, stamina: 2, modifiers: {roll: drive, by: teammates, bonus: 1}, triggers: {when: won_drive, by: this_player, if: {max_speed: 3}, effects: [{effect: clock, seconds: 1, clock: shot}], uses: 1, per: period}}
  Player 3: {speed: 4, finishing: 2, shooting: 2, passing: 0, defense: 1, rebounding: 0, stamina: 1}
  Player 4: {speed: 2, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  Player 5: {speed: 2, finishing: 3, shooting: 2, passing: 0, defense: 3, rebounding: 6, stamina: 1}
  Player 6: {speed: 3, finishing: 0, shooting: 2, passing: 2, defense: 2, rebounding: 0, stamina: 1}
  Player 7: {speed: 3, finishing: 1, shooting: 1, passing: 2, defense: 2, rebounding: 0, stamina: 4}
  Player 8: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3}
  Player 9: {speed: 4, finishing: 2, shooting: 3, passing: 3, defense: 1, rebounding: 1, stamina: 1}
  Player 10: {speed: 4, finishing: 1, shooting: 3, passing: 2, defense: 2, rebounding: 1, stamina: 0}
  Player 11: {speed: 2, finishing: 3, shooting: 2, passing: 1, defense: 3, rebounding: 1, stamina: 2}
  Player 12: {speed: 2, finishing: 3, shooting: 1, passing: 1, defense: 3, rebounding: 3, stamina: 1, modifiers: {roll: drive, by: this_player, reroll: true, if: {any: [{min_distance: 4}, {all: [{who: opponent, is: ball_handler}]}]}, uses: 2, per: period}}
  Player 13: {speed: 2, finishing: 4, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Player 14: {speed: 4, finishing: 1, shooting: 1, passing: 2, defense: 1, rebounding: 1, stamina: 1}
  Player 15: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 2, stamina: 5}
  Player 16: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 2, triggers: {when: failed_reach, by: this_player, effects: [{effect: discard, count: 1, coach: rival}], uses: 2, per: period}}
  Player 17: {speed: 4, finishing: 1, shooting: 1, passing: 4, defense: 2, rebounding: 1, stamina: 2}
  Player 18: {speed: 3, finishing: 2, shooting: 4, passing: 2, defense: 1, rebounding: 0, stamina: 2, modifiers: {roll: shot, by: opponent, bonus: -2, if: {scheme: [Defense 1, Post, Man]}}}
  Player 19: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 1}
  Player 20: {speed: 2, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 3, stamina: 1, triggers: {when: free_throw, by: this_player, effects: [{effect: draw, count: 1, coach: own}], uses: 1, per: period}}
offenses:
  Post: {pace: 3, modifiers: {roll: pass, by: team, bonus: 4}}
  Spread: {pace: 4}
  Elbow: {pace: 5, rebounds: -2, modifiers: {roll: rebound, by: team, bonus: 4, uses: 1, per: possession}}
defenses:
  Man: {pressure: -1, rebounds: 2, triggers: {when: rebound, by: team, effects: [{effect: clock, seconds: -1, clock: shot}], per: game}}
  2-3 Zone: {pressure: 2}
  3-2 Zone: {rebounds: 0}
  Defense 1: {style: zone, anchors: [[12, 4], [13, 5], [12, 8], [13, 3], [13, 7]], pressure: 0, rebounds: 2}
fundamentals:
  Deny: {effects: [{effect: read, guess: pass, strength: 3}]}
  Cut Off: {effects: [{effect: read, guess: move, strength: 7}]}
  Fake: {needs: {guarded: true}, effects: [fake]}
cards:
  Catch and Shoot: {copies: 4}
  Crossover: {copies: 2}
  Step Back: {copies: 2}
  Alley-Oop: {copies: 2}
  Pump Fake: {copies: 2}
  Slash: {copies: 2}
  Second Wind: {copies: 1}
  Block: {copies: 1}
  Jump the Lane: {copies: 3}
  Take the Charge: {copies: 1}
  Box Out: {copies: 4}
  Chase Down: {copies: 1}
  Card 1: {copies: 3, side: offense, effects: [{effect: pass, bonus: 2}]}
  Card 2: {copies: 2, side: offense, effects: [{effect: pass, bonus: 4}, {effect: drive, bonus: 5}]}
  Card 3: {copies: 3, side: offense, free: true, when: shot, if: {three: false}, modifiers: {roll: shot, bonus: 9}}
teams:
  Team 1: {roster: [Point Guard, Shooting Guard, Player 11, Player 4, Player 16], deck: {Pump Fake: 0}, offenses: [Spread, Post], modifiers: {roll: rebound, by: team, bonus: 3, if: {rival_scheme: [2-3 Zone, Man, Press]}}}
  Team 2: {roster: [Player 14, Player 9, Shooting Guard, Player 11, Power Forward, Player 10], deck: {Outlet: 1}, defenses: [3-2 Zone]}
