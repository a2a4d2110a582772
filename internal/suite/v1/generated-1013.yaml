extends: standard
name: generated-1013
core: {shot_clock: 8, timeouts: 3, hand_size: 8, bonus_fouls: 5}
periods: {count: 4, seconds: 48}
switches:
  repeated_timeouts: true
  bonus_counts_defense_only: true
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
custom_statuses:
  Status 1: {modifiers: {roll: rebound, by: opponent, bonus: 4, if: {status: Status 3}}, triggers: {when: rebound, by: this_player, effects: [{effect: draw, count: 2, coach: own}], uses: 2, per: game}, until: [make]}
  Status 2: {modifiers: {roll: shot, by: opponent, bonus: 2, uses: 1, per: period}, until: [dead_ball, possession_end]}
  Status 3: {modifiers: {roll: pass, by: teammates, bonus: 2, if: {max_discards: 6}}, until: [period_end, make]}
players:
  Point Guard: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}
  Shooting Guard: {speed: 3, finishing: 1, shooting: 3, passing: 2, defense: 1, rebounding: 0, stamina: 2}
  Small Forward: {speed: 3, finishing: 2, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 2, modifiers: {roll: shot, by: opponent, bonus: -1}}
  Power Forward: {speed: 2, finishing: 2, shooting: 1, passing: 1, defense: 2, rebounding: 3, stamina: 1}
  Center: {speed: 2, finishing: 3, shooting: 0, passing: 0, defense: 3, rebounding: 4, stamina: 1}
  Bench Guard: {speed: 3, finishing: 1, shooting: 2, passing: 2, defense: 1, rebounding: 0, stamina: 3, modifiers: {roll: pass, by: this_player, bonus: 2, if: {on_break: false}}}
  Bench Wing: {speed: 3, finishing: 1, shooting: 2, passing: 1, defense: 2, rebounding: 1, stamina: 3}
  Bench Big: {speed: 2, finishing: 2, shooting: 0, passing: 0, defense: 2, rebounding: 3, stamina: 3, modifiers: {roll: pass, by: this_player, bonus: 1}}
offenses:
  Offense 1: {pace: 5, rebounds: 0, ball_handler: 2, hexes: [[10, 4], [11, 15], [13, 3], [12, 8], [12, 12]], triggers: {when: fast_break, by: team, effects: [{effect: clear, statuses: hot, who: rivals}], uses: 2, per: possession}}
cards:
  Card 1: {copies: 1, modes: {Mode 1: {side: defense, effects: [{effect: read, guess: shot, strength: 10}, {effect: clock, seconds: -3, clock: shot}], modifiers: {roll: pass, by: rivals, bonus: -1, if: {any: [{three: true}, {set: false}]}}}, Mode 2: {side: defense, when: pass, if: {status: hot}, modifiers: {roll: pass, bonus: -5}}, Mode 3: {side: offense, effects: [{effect: dribble, hexes: 1}]}}}
  Card 2: {copies: 3, side: defense, effects: [{effect: read, guess: shot, strength: 5}, {effect: read, guess: move, strength: 6, charges: true}]}
  Card 3: {copies: 2, side: offense, needs: {teammate_reaches_rim: true}, effects: [{effect: cut}, {effect: pass, bonus: 0}, {effect: shoot, bonus: -1}, {effect: give, statuses: Status 2, who: ball_defender, if: {succeeded: true}}]}
